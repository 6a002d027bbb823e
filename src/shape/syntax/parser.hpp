#pragma once

#include "shape/syntax/tree.hpp"

namespace clove::shape {

// Throws ShapeError.
Syntax parse(std::string name, std::string text);

}  // namespace clove::shape
