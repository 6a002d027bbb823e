#pragma once

#include <cstdint>
#include <vector>

namespace clove::test {

using List = std::vector<std::uint64_t>;

// Calls visit() with every list of `length` values from low to high.
template <class Visit>
void for_every_list(std::size_t length, std::uint64_t low, std::uint64_t high, Visit visit) {
  for (List list(length, low);;) {
    visit(static_cast<const List&>(list));
    std::size_t i = 0;
    for (; i < length && list[i] == high; ++i) list[i] = low;
    if (i == length) return;
    ++list[i];
  }
}

}  // namespace clove::test
