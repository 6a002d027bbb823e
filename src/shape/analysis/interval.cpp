#include "shape/analysis/interval.hpp"

#include <algorithm>

namespace clove::shape {
namespace {

constexpr Wide endless = Interval::endless;

Wide capped(Wide value) { return value > endless ? endless : value < -endless ? -endless : value; }
Wide size_of(Wide value) { return value < 0 ? -value : value; }

Wide capped_product(Wide a, Wide b) {
  if (size_of(a) <= INT64_MAX && size_of(b) <= INT64_MAX) return capped(a * b);
  if (b == 0 || size_of(a) <= endless / size_of(b)) return a * b;
  return (a < 0) == (b < 0) ? endless : -endless;
}

Wide capped_power(Wide base, Wide exponent) {
  Wide result = 1;
  // Past 126 factors, only 0, 1 and -1 are not capped, and for those parity is what counts.
  for (Wide left = std::min(exponent, 126 + exponent % 2); left > 0; --left)
    result = capped_product(result, base);
  return result;
}

Interval negated(Interval a) { return {-a.high, -a.low}; }

Interval sum_of(Interval a, Interval b) {
  return {a.low == -endless || b.low == -endless ? -endless : capped(a.low + b.low),
          a.high == endless || b.high == endless ? endless : capped(a.high + b.high)};
}

Interval absolute(Interval a) {
  return a.low >= 0 ? a : a.high <= 0 ? negated(a) : Interval{0, std::max(-a.low, a.high)};
}

template <class Combine>
Interval of_corners(Interval a, Interval b, Combine combine) {
  const auto [low, high] = std::minmax({combine(a.low, b.low), combine(a.low, b.high),
                                        combine(a.high, b.low), combine(a.high, b.high)});
  return {low, high};
}

Interval quotient_of(Interval a, Interval b) {
  if (a.is_finite() && b.is_finite() && b.must_hold())
    return of_corners(a, b, [](Wide x, Wide y) { return x / y; });
  if (a.low >= 0 && b.low > 0 && b.is_finite()) return {a.low / b.high, a.high};
  return hull(a, negated(a));
}

Interval remainder_of(Interval a, Interval b) {
  if (a.is_point() && b.is_point() && b.low != 0) return Interval::point(a.low % b.low);
  const Wide most = b.is_finite() ? std::max<Wide>(absolute(b).high - 1, 0) : endless;
  return {std::clamp<Wide>(a.low, -most, 0), std::clamp<Wide>(a.high, 0, most)};
}

Interval power_of(Interval base, Interval exponent) {
  if (exponent.low < 0) return {};
  if (exponent.is_point() && exponent.low % 2 == 0) base = absolute(base);
  if (exponent.is_point() || base.low >= 1)
    return {capped_power(base.low, exponent.low), capped_power(base.high, exponent.high)};
  const Wide most = capped_power(std::max<Wide>(absolute(base).high, 1), exponent.high);
  return {base.low < 0 ? -most : 0, most};
}

Interval truth(bool must, bool may) { return {must ? 1 : 0, may ? 1 : 0}; }

Interval compared(Operator op, Interval difference) {
  const auto [low, high] = difference;
  switch (op) {
    case Operator::less:
      return truth(high < 0, low < 0);
    case Operator::at_most:
      return truth(high <= 0, low <= 0);
    case Operator::equal:
      return truth(!difference.may_hold(), !difference.must_hold());
    case Operator::unequal:
      return truth(difference.must_hold(), difference.may_hold());
    case Operator::at_least:
      return truth(low >= 0, high >= 0);
    default:
      return truth(low > 0, high > 0);
  }
}

}  // namespace

Interval hull(Interval a, Interval b) { return {std::min(a.low, b.low), std::max(a.high, b.high)}; }

Interval apply(Operator op, Interval left, Interval right) {
  switch (op) {
    case Operator::add:
      return sum_of(left, right);
    case Operator::subtract:
      return sum_of(left, negated(right));
    case Operator::multiply:
      return of_corners(left, right, capped_product);
    case Operator::divide:
      return quotient_of(left, right);
    case Operator::divide_down:
      return sum_of(quotient_of(left, right), {left.low < 0 ? -1 : 0, 0});
    case Operator::divide_up:
      return sum_of(quotient_of(left, right), {0, left.high > 0 ? 1 : 0});
    case Operator::remainder:
      return remainder_of(left, right);
    case Operator::power:
      return power_of(left, right);
    case Operator::min:
      return {std::min(left.low, right.low), std::min(left.high, right.high)};
    case Operator::max:
      return {std::max(left.low, right.low), std::max(left.high, right.high)};
    case Operator::gcd:
      if (left.is_point() && right.is_point())
        return Interval::point(apply(op, left.low, right.low, {}).saturated());
      return {0, std::max(absolute(left).high, absolute(right).high)};
    case Operator::absolute:
      return absolute(left);
    case Operator::both:
      return truth(left.must_hold() && right.must_hold(), left.may_hold() && right.may_hold());
    case Operator::either:
      return truth(left.must_hold() || right.must_hold(), left.may_hold() || right.may_hold());
    case Operator::negation:
      return truth(!left.may_hold(), !left.must_hold());
    default:
      return compared(op, sum_of(left, negated(right)));
  }
}

}  // namespace clove::shape
