#include <clove/booths.hpp>
#include <iostream>

int main() {
  std::ios::sync_with_stdio(false);
  std::size_t clubs = 0;
  std::uint64_t slots = 0;
  std::cin >> clubs >> slots;
  std::vector<std::uint64_t> contributions(clubs);
  for (std::uint64_t& contribution : contributions) std::cin >> contribution;
  clove::booths::allocate(contributions.data(), clubs, slots, [left = clubs](auto won) mutable {
    std::cout << won << (--left > 0 ? ' ' : '\n');
  });
}
