#pragma once

namespace clove::shape {

// The divisor is positive.
template <class Number>
Number divide_down(Number value, Number divisor) {
  return value / divisor - (value % divisor < 0 ? 1 : 0);
}

template <class Number>
Number divide_up(Number value, Number divisor) {
  return value / divisor + (value % divisor > 0 ? 1 : 0);
}

}  // namespace clove::shape
