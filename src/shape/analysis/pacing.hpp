// Values that rise or fall from turn to turn, such as `t in prev(t, 0)+1..1e9`.
#pragma once

#include "shape/syntax/uses.hpp"

namespace clove::shape {

// A value that narrows its own range in later turns must leave room for them.
struct Pace {
  bool rises = true;
  std::vector<Expression> steps;  // the least by which each such value of a turn moves on
};

struct Pacing {
  bool moves = false;  // its range depends on earlier turns, which may leave it empty
  std::optional<Pace> pace;
};

std::vector<Pacing> find_pacing(const Syntax& syntax, const std::vector<Uses>& uses);

}  // namespace clove::shape
