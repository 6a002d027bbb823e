#pragma once

#include <utility>

namespace clove::shape {

template <class Number>
Number greatest_divisor(Number a, Number b) {
  while (b != 0) a = std::exchange(b, a % b);
  return a < 0 ? -a : a;
}

}  // namespace clove::shape
