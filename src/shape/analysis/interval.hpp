// Arithmetic on all the values that something may yet take. A result may hold too many values,
// but never too few.
#pragma once

#include "shape/syntax/expression.hpp"

namespace clove::shape {

struct Interval {
  // As the upper end, or negated as the lower, this stands for no end at all.
  static constexpr Wide endless = Wide{1} << 125;

  Wide low = -endless;
  Wide high = endless;

  static Interval point(Wide value) { return {value, value}; }

  [[nodiscard]] bool is_finite() const { return low > -endless && high < endless; }
  [[nodiscard]] bool is_point() const { return low == high && is_finite(); }
  [[nodiscard]] bool fits_64_bits() const { return low >= INT64_MIN && high <= INT64_MAX; }
  // Of a condition.
  [[nodiscard]] bool may_hold() const { return low != 0 || high != 0; }
  [[nodiscard]] bool must_hold() const { return low > 0 || high < 0; }
};

Interval hull(Interval a, Interval b);

// For any operator from `add` on. One with a single operand ignores `right`.
Interval apply(Operator op, Interval left, Interval right);

}  // namespace clove::shape
