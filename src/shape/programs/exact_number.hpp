#pragma once

#include <algorithm>
#include <climits>

#include "shape/programs/exact.hpp"

namespace clove::shape {

using Number = Exact;

inline long long narrowed(const Number& value) {
  return static_cast<long long>(std::clamp<Wide>(value.saturated(), LLONG_MIN, LLONG_MAX));
}

}  // namespace clove::shape
