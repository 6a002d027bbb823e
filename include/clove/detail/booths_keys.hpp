// How <clove/booths.hpp> compares bids without fractions.
//
// Bands are numbered from the top: band 0 is [2^63, 2^64), band 63 is [1, 2), and there is no last
// one. A club's *key* is its contribution shifted left until the top bit is set. Its bid in band b
// is key / 2^b, so the keys order the bids within every band. For example, 3 first bids in band 62
// and 6 in band 61, and both have the key 1100...0: from band 62 on, their bids are equal.
#ifndef CLOVE_DETAIL_BOOTHS_KEYS_HPP
#define CLOVE_DETAIL_BOOTHS_KEYS_HPP

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <limits>
#include <type_traits>

namespace clove::booths::detail {

// Keys are held in the narrowest word that fits, since a vector holds more of those. A key of 32
// bits is the upper half of the full one, whose lower half is 0.
template <class Value>
using Word = std::conditional_t<sizeof(Value) <= 4, std::uint32_t, std::uint64_t>;

template <class Value>
inline constexpr unsigned missing_bits = 64 - 8 * sizeof(Word<Value>);

// `word` is not 0.
inline std::uint64_t leading_zeros(std::uint64_t word) {
#ifdef __GNUC__
  return static_cast<unsigned>(__builtin_clzll(word));
#else
  std::uint64_t zeros = 0;
  while ((word << zeros) >> 63 == 0) ++zeros;
  return zeros;
#endif
}

// The same, read from the exponent of a float: most vector units can convert but cannot count
// zeros.
inline std::uint32_t leading_zeros(std::uint32_t word) {
  static_assert(std::numeric_limits<float>::is_iec559);
  // With a 0 after its first 1, the number cannot be rounded up to the next power of two.
  const auto real = static_cast<float>(static_cast<std::int32_t>(word & ~(word >> 1)));
  std::uint32_t bits = 0;
  std::memcpy(&bits, &real, sizeof bits);
  constexpr std::uint32_t exponent_of_top_bit = 127 + 31;
  // If the top bit is set, the float is negative, and its sign passes for a larger exponent.
  return exponent_of_top_bit - std::min(bits >> 23, exponent_of_top_bit);
}

inline std::size_t bit_width(std::uint64_t value) { return 64 - leading_zeros(value); }

template <class Value>
Word<Value> first_band(Value contribution) {
  return leading_zeros(static_cast<Word<Value>>(contribution)) + missing_bits<Value>;
}

template <class Value>
Word<Value> key_of(Value contribution) {
  const auto word = static_cast<Word<Value>>(contribution);
  return word << leading_zeros(word);
}

template <class Value>
Word<Value> narrowed(std::uint64_t key) {
  return static_cast<Word<Value>>(key >> missing_bits<Value>);
}

}  // namespace clove::booths::detail

#endif
