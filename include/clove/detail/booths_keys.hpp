// How <clove/booths.hpp> compares bids without fractions.
//
// Bands are numbered from the top: band 0 is [2^63, 2^64), band 63 is [1, 2), and there is no last
// one. A club's *key* is its contribution shifted left until the top bit is set. Its bid in band b
// is key / 2^b, so the keys order the bids within every band. For example, 3 first bids in band 62
// and 6 in band 61, and both have the key 1100...0: from band 62 on, their bids are equal.
#ifndef CLOVE_DETAIL_BOOTHS_KEYS_HPP
#define CLOVE_DETAIL_BOOTHS_KEYS_HPP

#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace clove::booths::detail {

// Keys are held in the narrowest word that fits, since a vector holds more of those. A key of 32
// bits is the upper half of the full one, whose lower half is 0.
template <class Value>
using Word = std::conditional_t<sizeof(Value) <= 4, std::uint32_t, std::uint64_t>;

template <class Value>
inline constexpr unsigned missing_bits = 64 - 8 * sizeof(Word<Value>);

// `word` is not 0.
template <class Unsigned>
Unsigned leading_zeros(Unsigned word) {
#ifdef __GNUC__
  if constexpr (sizeof word == 4) return static_cast<unsigned>(__builtin_clz(word));
  return static_cast<unsigned>(__builtin_clzll(word));
#else
  Unsigned zeros = 0;
  while ((word << zeros) >> (8 * sizeof word - 1) == 0) ++zeros;
  return zeros;
#endif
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
