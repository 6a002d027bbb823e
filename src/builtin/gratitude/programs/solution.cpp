#include <clove/gratitude.hpp>
#include <iostream>

int main() {
  std::ios::sync_with_stdio(false);
  std::uint64_t people = 0;
  std::size_t count = 0;
  std::cin >> people >> count;
  std::vector<std::uint32_t> presses(count);
  for (std::uint32_t& sender : presses) std::cin >> sender;
  clove::gratitude::count_messages(
      people, presses.data(), count,
      [left = people](auto got) mutable { std::cout << got << (--left > 0 ? ' ' : '\n'); });
}
