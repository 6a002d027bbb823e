#pragma once

#include <span>

#include "guess/layout.hpp"

namespace clove::guess {

// The cheapest layout that fits all the inputs, found by extending the cheapest draft first. The
// work is bounded by a multiple of their size. If none is found, a text::FormatError names the line
// at which the most promising draft stopped.
Layout find_layout(std::span<const Input> inputs);

}  // namespace clove::guess
