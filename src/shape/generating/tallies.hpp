// Spreads the values that count() limits, such as the one start of a maze, over all their places.
// Guards alone would put them first or last.
#pragma once

#include "shape/analysis/analysis.hpp"
#include "shape/walking/state.hpp"

namespace clove::shape {

// `values` are suggested for the list or word that has just started.
void spread_tallies(const Analysis& analysis, const State& state, const Sequence& item,
                    choice::Range range, std::vector<std::int64_t>& values, choice::Random& random);

}  // namespace clove::shape
