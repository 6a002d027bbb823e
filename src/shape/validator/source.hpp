// A shape as a C++17 program that accepts just what `clove validate` does.
#pragma once

#include "shape/syntax.hpp"

namespace clove::shape {

std::string validator_source(const Syntax& syntax);

}  // namespace clove::shape
