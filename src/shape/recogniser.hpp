#pragma once

#include "shape/syntax.hpp"
#include "text/token_reader.hpp"

namespace clove::shape {

// See InputSource::recognise. A fault of the shape's own is a Mistake.
std::vector<std::int64_t> recognise(const Syntax& syntax, text::TokenReader& reader);

}  // namespace clove::shape
