// Reading an input as an editor or a pasted sample brings it.
#pragma once

#include "numbers/token_reader.hpp"
#include "shape/analysis/analysis.hpp"

namespace clove::shape {

// For a reader with Spacing::any. An input that is exactly valid gives the values that it has then.
std::vector<std::int64_t> recognise_untidy(const Analysis& analysis, numbers::TokenReader& reader);

}  // namespace clove::shape
