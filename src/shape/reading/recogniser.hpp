#pragma once

#include "numbers/token_reader.hpp"
#include "shape/analysis/analysis.hpp"

namespace clove::shape {

// See InputSource::recognise. A fault of the shape's own is a ShapeError.
std::vector<std::int64_t> recognise(const Analysis& analysis, numbers::TokenReader& reader);

}  // namespace clove::shape
