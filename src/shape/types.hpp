// Tells words from numbers, and brings real numbers to a common count of decimals.
#pragma once

#include "shape/syntax.hpp"

namespace clove::shape {

// Afterwards every expression is arithmetic on integers, with its constant parts worked out.
void check_types(Syntax& syntax);

}  // namespace clove::shape
