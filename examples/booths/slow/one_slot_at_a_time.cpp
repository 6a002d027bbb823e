// Right, but too slow: it hands out up to 10^9 slots one by one.
#include <cmath>
#include <iostream>
#include <queue>
#include <tuple>
#include <vector>

int main() {
  int clubs = 0;
  int slots = 0;
  std::cin >> clubs >> slots;
  // A bid is an exponent and a fraction, so that halving it never underflows.
  std::priority_queue<std::tuple<int, double, bool, int, int>> bids;
  for (int club = 0, contribution = 0; club < clubs && std::cin >> contribution; ++club) {
    int exponent = 0;
    const double fraction = std::frexp(contribution, &exponent);
    bids.emplace(exponent, fraction, true, contribution, -club);
  }
  std::vector<int> won(clubs);
  while (slots-- > 0) {
    const auto [exponent, fraction, is_first, contribution, minus_club] = bids.top();
    bids.pop();
    ++won[-minus_club];
    bids.emplace(exponent - 1, fraction, false, contribution, minus_club);
  }
  for (int club = 0; club < clubs; ++club) std::cout << won[club] << " \n"[club + 1 == clubs];
}
