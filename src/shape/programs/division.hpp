#pragma once

#include <stdexcept>

#include "shape/programs/number.hpp"

namespace clove::shape {

inline Number quotient(const Number& a, const Number& b) {
  if (b == 0) throw std::domain_error("division by zero");
  return a / b;
}

inline Number modulo(const Number& a, const Number& b) {
  return b == -1 ? 0 : a - quotient(a, b) * b;
}

}  // namespace clove::shape
