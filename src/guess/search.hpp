#pragma once

#include <span>
#include <vector>

#include "guess/layout.hpp"

namespace clove::guess {

struct PricedLayout {
  Layout layout;
  double cost = 0;
};

// The cheapest layouts that fit all the inputs: at most `most`, within `margin` of the first. It is
// a best-first beam search over drafts, whose work is bounded by a multiple of the inputs' size. If
// none is found, a text::FormatError names the line at which the most promising draft stopped.
// With `counts_tests`, all after the first line is in a repeat that it counts, if any such fits.
std::vector<PricedLayout> cheapest_layouts(std::span<const Input> inputs, std::size_t most,
                                           double margin, bool counts_tests);

}  // namespace clove::guess
