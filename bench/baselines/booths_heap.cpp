// Baseline: the usual accepted approach. A heap until a round after every club has a slot, whole
// rounds in bulk, then the heap again.
#include <algorithm>
#include <iostream>
#include <queue>
#include <tuple>
#include <vector>
int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  long long clubs, left;
  std::cin >> clubs >> left;
  std::vector<long long> u(clubs), won(clubs);
  std::priority_queue<std::tuple<double, bool, long long, int>> heap;
  for (int i = 0; i < clubs; ++i) std::cin >> u[i], heap.emplace(u[i], true, u[i], -i);
  long long empty = clubs, settling = clubs, rounds = 0;
  while (left > 0) {
    if (settling == 0 && left >= clubs) rounds = left / clubs, left %= clubs;
    if (left == 0) break;
    auto [value, fresh, original, index] = heap.top();
    heap.pop();
    settling -= settling > 0 && empty == 0;
    empty -= fresh, ++won[-index], --left;
    heap.emplace(value / 2, false, original, index);
  }
  for (int i = 0; i < clubs; ++i) std::cout << won[i] + rounds << " \n"[i + 1 == clubs];
}
