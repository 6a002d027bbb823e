// The least and the most that each variable and sum can be, over all inputs.
#pragma once

#include <map>

#include "shape/analysis/interval.hpp"
#include "shape/syntax/uses.hpp"

namespace clove::shape {

struct Extremes {
  std::vector<Interval> variables;
  std::vector<Interval> sums;
  std::map<Id, Interval> match_lengths;  // of the words of each variable that has a pattern
};

// Also refuses a range that is wrong whatever is drawn.
Extremes find_extremes(const Syntax& syntax, const std::vector<Uses>& uses);

}  // namespace clove::shape
