#pragma once

#include "shape/programs/number.hpp"

namespace clove::shape {

inline Number absolute(const Number& value) { return value < 0 ? -value : value; }

}  // namespace clove::shape
