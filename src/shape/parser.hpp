#pragma once

#include "shape/syntax.hpp"

namespace clove::shape {

// Fills in the rest of `syntax` from its text. Throws ShapeError.
void parse(Syntax& syntax);

}  // namespace clove::shape
