#pragma once

#include "numbers/token_reader.hpp"
#include "shape/syntax.hpp"

namespace clove::shape {

// See InputSource::recognise. A fault of the shape's own is a ShapeError.
std::vector<std::int64_t> recognise(const Syntax& syntax, numbers::TokenReader& reader);

}  // namespace clove::shape
