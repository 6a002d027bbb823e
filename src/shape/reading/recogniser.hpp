#pragma once

#include "numbers/token_reader.hpp"
#include "shape/analysis/analysis.hpp"
#include "shape/reading/item_reader.hpp"

namespace clove::shape {

// One reading, with the reader's own spacing. See InputSource::recognise. A fault of the shape's
// own is a ShapeError.
std::vector<std::int64_t> recognise(const Analysis& analysis, numbers::TokenReader& reader,
                                    Margins margins = Margins::exact);

}  // namespace clove::shape
