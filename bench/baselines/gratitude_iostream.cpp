// Baseline: the usual accepted solution.
#include <iostream>
#include <vector>

int main() {
  std::ios::sync_with_stdio(false);
  int people = 0;
  int presses = 0;
  std::cin >> people >> presses;
  std::vector<int> last(people + 1);
  std::vector<int> received(people + 1);
  for (int sender = 0; std::cin >> sender;) {
    const int to = last[sender] != 0 ? last[sender] : sender % people + 1;
    last[to] = sender;
    ++received[to];
  }
  for (int i = 1; i <= people; ++i) std::cout << received[i] << " \n"[i == people];
}
