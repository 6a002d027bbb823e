#pragma once

namespace clove::shape {

using Number = long long;

inline long long narrowed(Number value) { return value; }

}  // namespace clove::shape
