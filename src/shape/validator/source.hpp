// A shape as a C++17 program that accepts just what `clove validate` does.
#pragma once

#include "shape/analysis/analysis.hpp"

namespace clove::shape {

std::string validator_source(const Analysis& analysis);

}  // namespace clove::shape
