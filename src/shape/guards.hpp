// Moves each `require` back to the values that decide it.
#pragma once

#include "shape/syntax.hpp"

namespace clove::shape {

inline constexpr const char* rarely_met =
    "this `require` almost never holds; narrow the ranges instead";

inline constexpr const char* odd_length = "a balanced word needs an even length";

void place_guards(Syntax& syntax);

}  // namespace clove::shape
