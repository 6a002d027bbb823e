#pragma once

#include <stdexcept>

#include "shape/programs/number.hpp"

namespace clove::shape {

inline Number not_negative(const Number& count) {
  if (count < 0) throw std::domain_error("a count is negative");
  return count;
}

}  // namespace clove::shape
