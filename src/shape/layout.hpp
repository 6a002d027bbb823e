// How to tell where a word or a `repeat` ends, when its length is not printed.
#pragma once

#include "shape/syntax.hpp"

namespace clove::shape {

void study_layout(Syntax& syntax);

}  // namespace clove::shape
