// Tells words from numbers, and brings real numbers to a common count of decimals.
#pragma once

#include "shape/syntax/tree.hpp"

namespace clove::shape {

// The last step of parsing. In the result every expression is arithmetic on integers, with its
// constant parts worked out.
Syntax with_types(Syntax syntax);

}  // namespace clove::shape
