// The two orders in which passes offer their edits, so that few runs remove much.
#pragma once

#include <algorithm>

#include "choice/shrinking/best.hpp"

namespace clove::choice::shrinking {

// Offers slices of `count` things from the back. False once it is plain that few will be taken.
template <class Size, class Try>
bool offer_each_slice(std::size_t count, Size size, Try try_slice) {
  std::size_t refused = 0;
  bool any = false;
  for (std::size_t end = size();
       (end = std::min(end, size())) > 0 && refused < 2 * few_enough_for_each;) {
    const std::size_t taken = std::min(count, end);
    const bool accepted = try_slice(Slice{end - taken, taken});
    any |= accepted;
    refused = accepted ? 0 : refused + 1;
    end -= !accepted && size() <= 12 ? 1 : taken;  // in a short list, slices may overlap
  }
  return any || refused < (size() > 10 * few_enough_for_each ? 16 : 64);
}

// Offers slices of the size() things, halves first, as delta debugging does. When many slices of
// one size have all been refused, the failure probably needs a number of things and no certain
// ones. Then only the last slice of each size is offered, which bisects to that number.
template <class Size, class Try>
void by_slices(Size size, Try try_slice) {
  bool everywhere = true;
  for (std::size_t count = size(); count > 0; count = count == 3 ? 2 : count / 2) {
    if (everywhere) {
      everywhere = offer_each_slice(count, size, try_slice);
      continue;
    }
    while (count <= size() && try_slice(Slice{size() - count, count})) {
    }
  }
}

// Finds a large amount up to `most` that try_amount() accepts, by bisection.
template <class Try>
void by_bisection(std::uint64_t most, Try try_amount) {
  for (std::uint64_t left = 0; left < std::min<std::uint64_t>(most, 3); ++left) {
    if (try_amount(most - left)) return;
  }
  // A failure that hangs on parity refuses 1 but not 2. One that refuses all is rarely movable.
  if (most <= 3) return;
  std::uint64_t good = try_amount(most / 2) ? most / 2 : try_amount(1) ? 1 : try_amount(2) ? 2 : 0;
  for (std::uint64_t bad = most; good > 0 && bad - good > 1;) {
    const std::uint64_t middle = good + (bad - good) / 2;
    (try_amount(middle) ? good : bad) = middle;
  }
}

}  // namespace clove::choice::shrinking
