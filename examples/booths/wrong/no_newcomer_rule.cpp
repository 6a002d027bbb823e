// Wrong: among equal bids, it forgets to favour a club that has no slot yet.
#include <algorithm>
#include <cmath>
#include <iostream>
#include <tuple>
#include <vector>

int main() {
  int clubs = 0;
  long long slots = 0;
  std::cin >> clubs >> slots;
  std::vector<int> contributions(clubs);
  for (int& contribution : contributions) std::cin >> contribution;

  // The slots run out among the bids from 2^cut up to 2^(cut+1).
  const auto bids_above = [](int contribution, long long cut) {
    return std::max(std::ilogb(contribution) - cut, 0LL);
  };
  long long cut = 30;
  for (long long step = 1 << 30; step > 0; step /= 2) {
    long long bids = 0;
    for (const int contribution : contributions) bids += bids_above(contribution, cut - step);
    if (bids < slots) cut -= step;
  }

  std::vector<long long> won(clubs);
  std::vector<std::tuple<double, int, int>> bids;
  for (int club = 0; club < clubs; ++club) {
    const int contribution = contributions[club];
    const int exponent = std::ilogb(contribution);
    slots -= won[club] = bids_above(contribution, cut);
    if (exponent >= cut)
      bids.emplace_back(-std::ldexp(contribution, -exponent), -contribution, club);
  }
  std::sort(bids.begin(), bids.end());
  for (int i = 0; i < slots; ++i) ++won[std::get<2>(bids[i])];
  for (int club = 0; club < clubs; ++club) std::cout << won[club] << " \n"[club + 1 == clubs];
}
