#include <clove/mountain.hpp>
#include <iostream>

int main() {
  std::ios::sync_with_stdio(false);
  std::size_t peaks = 0;
  std::uint64_t raised = 0;
  std::cin >> peaks >> raised;
  std::vector<std::uint64_t> heights(2 * peaks + 1);
  for (std::uint64_t& height : heights) std::cin >> height;
  std::size_t left = heights.size();
  clove::mountain::restore(heights.data(), heights.size(), raised, [&left](auto height) {
    std::cout << height << (--left > 0 ? ' ' : '\n');
  });
}
