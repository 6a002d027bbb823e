// Values that rise or fall from turn to turn, such as `t in prev(t, 0)+1..1e9`.
#pragma once

#include "shape/state.hpp"

namespace clove::shape {

void set_paces(Syntax& syntax);

// How far from the start of its range a paced value should go, so that later turns have room.
std::int64_t stride_of(const State& state, Id variable, choice::Range range);

}  // namespace clove::shape
