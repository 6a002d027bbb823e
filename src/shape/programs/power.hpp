#pragma once

#include <stdexcept>

namespace clove::shape {

template <class Number>
Number power(Number base, Number exponent) {
  if (exponent < 0) throw std::domain_error("the exponent is negative");
  if (exponent == 0) return 1;
  const Number half = power<Number>(base, exponent / 2);
  return exponent % 2 == 0 ? half * half : half * half * base;
}

}  // namespace clove::shape
