#pragma once

#include "guess/outline.hpp"

namespace clove::guess {

// The names that a statement would use: t tests, n and m for sizes, lists a and b, ranges l and r.
void name_columns(Outline& outline);

}  // namespace clove::guess
