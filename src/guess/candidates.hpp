#pragma once

#include <memory>
#include <vector>

#include "guess/outline.hpp"

namespace clove::guess {

struct Candidate {
  std::unique_ptr<Outline> outline;  // with the rules of its words and graphs
  double cost = 0;
};

struct Wishes {
  std::size_t layouts = 1;  // at most
  bool with_other_readings = false;
  bool counts_tests = false;  // the first line is known to
};

// The cheapest first. What a layout explains of the values, such as that they are a graph, shortens
// the description and is taken off its cost.
std::vector<Candidate> candidates_for(const Inputs& inputs, const Wishes& wishes);

}  // namespace clove::guess
