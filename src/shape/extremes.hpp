// The least and the most that each variable and sum can be, over all inputs.
#pragma once

#include "shape/syntax.hpp"

namespace clove::shape {

// Also refuses a range that is wrong whatever is drawn.
void find_extremes(Syntax& syntax);

}  // namespace clove::shape
