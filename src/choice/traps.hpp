// Values at which arithmetic and special cases tend to go wrong.
#pragma once

#include "choice/random.hpp"

namespace clove::choice {

// A square, cube, power, prime, round number or the like, give or take one. Small and large ones
// are equally likely.
std::int64_t trap_value(Random& random, Range range);

// A value from 1 to `most` whose number of bits is uniform.
std::int64_t of_any_magnitude(Random& random, std::int64_t most);

// These wrap round, which does no harm to a value that is then held to its range.
inline std::int64_t wrapping_sum(std::int64_t a, std::int64_t b) {
  return static_cast<std::int64_t>(static_cast<std::uint64_t>(a) + static_cast<std::uint64_t>(b));
}
inline std::int64_t wrapping_product(std::int64_t a, std::int64_t b) {
  return static_cast<std::int64_t>(static_cast<std::uint64_t>(a) * static_cast<std::uint64_t>(b));
}

}  // namespace clove::choice
