// Seeded randomness that leans towards what breaks solutions. It uses only integer arithmetic of
// its own, so a seed gives the same numbers with every compiler and library.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <utility>
#include <vector>

namespace clove::choice {

struct Range {
  std::int64_t low = 0;
  std::int64_t high = 0;

  // One less than the number of values, which itself might not fit.
  [[nodiscard]] std::uint64_t span() const {
    return static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low);
  }
  [[nodiscard]] std::int64_t clamp(std::int64_t value) const {
    return value < low ? low : value > high ? high : value;
  }
  [[nodiscard]] bool holds(std::int64_t value) const { return low <= value && value <= high; }
  // The value nearest zero.
  [[nodiscard]] std::int64_t simplest() const { return clamp(0); }
};

// What all the values of an input look like. See families.hpp.
enum class Family : std::uint8_t {
  any,
  uniform,
  lowest,
  highest,
  equal,
  extremes,
  rising,
  falling,
  two_values,
  traps,
  same_bucket,  // in the hash tables of C++
  same_probes,  // in a dict of Python
  near_majority,
  periodic,
  thue_morse,
  // The rest give a structure to a source that has a place for it. Other values are uniform.
  grid,  // of edges, or of points
  shortcuts,
  clique,
  collinear,
  circle,
  one_lowest  // and all other limits at their highest
};

// Where an input holds several tests, how they share its length.
enum class Tests : std::uint8_t {
  any,
  fewest,      // as few as can reach the length
  huge_first,  // as many as are allowed: the first has the length, and the others are tiny
  huge_last,
  many_tiny  // some hundreds, each of the length
};

// What kind of input to aim for. A source that has styles of its own may heed only the length.
struct Scale {
  static constexpr std::int64_t unlimited = INT64_MAX;

  std::int64_t length = 8;  // of lists; `unlimited` asks for the longest allowed
  int value_bits = 64;      // values stay within 2^value_bits of the simplest
  Family family = Family::any;
  Tests tests = Tests::any;
  int lowest_limit = 0;  // for Family::one_lowest, in the source's order
};

class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(mix(seed)) {}

  // Spreads near seeds far apart.
  static std::uint64_t mix(std::uint64_t value);

  std::uint64_t next();
  std::int64_t uniform(Range range);
  bool one_in(std::int64_t odds) { return uniform({1, odds}) == 1; }
  std::size_t below(std::size_t count) { return next() % count; }

  std::int64_t pick(std::initializer_list<std::int64_t> options) {
    return options.begin()[below(options.size())];
  }

  template <class Value>
  void shuffle(std::vector<Value>& values) {
    for (std::size_t left = values.size(); left > 1; --left) {
      std::swap(values[left - 1], values[below(left)]);
    }
  }

  // A length of at most `aim` if the range allows, and more often near it than not.
  std::int64_t length(Range range, std::int64_t aim);

  // Often small, at an end of the range, or next to a power of two.
  std::int64_t value(Range range);

  // A list in one of several styles: anything, narrow, repeats, extremes; some in order.
  std::vector<std::int64_t> values(std::int64_t count, Range range);

  // Different values in random order. The range holds enough of them.
  std::vector<std::int64_t> distinct(std::int64_t count, Range range);

 private:
  void sometimes_sort(std::vector<std::int64_t>& values);

  std::uint64_t state_;
};

// The part of `range` within 2^bits of its simplest value.
Range near_simplest(Range range, int bits);

}  // namespace clove::choice
