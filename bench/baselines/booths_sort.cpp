// Baseline: the best usual approach. Count whole powers of two, then sort the clubs at the cut.
#include <algorithm>
#include <iostream>
#include <tuple>
#include <vector>
int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  long long clubs, left, at[33] = {}, active = 0, cut = 32;
  std::cin >> clubs >> left;
  std::vector<unsigned> u(clubs);
  for (auto& x : u) std::cin >> x, ++at[32 - __builtin_clz(x)];
  for (; cut >= 1 && left >= (active += at[cut]); --cut) left -= active;
  if (cut == 0) cut -= left / clubs, left %= clubs;
  std::vector<long long> won(clubs);
  std::vector<std::tuple<unsigned, bool, unsigned, int>> order;
  for (int i = 0; i < clubs; ++i) {
    int bits = 32 - __builtin_clz(u[i]);
    if (bits >= cut)
      won[i] = bits - cut, order.emplace_back(u[i] << (32 - bits), bits == cut, u[i], -i);
  }
  std::sort(order.rbegin(), order.rend());
  for (int i = 0; i < left; ++i) ++won[-std::get<3>(order[i])];
  for (int i = 0; i < clubs; ++i) std::cout << won[i] << " \n"[i + 1 == clubs];
}
