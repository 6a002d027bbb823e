#pragma once

#include <memory>
#include <vector>

#include "guess/outline.hpp"

namespace clove::guess {

struct Candidate {
  std::unique_ptr<Outline> outline;  // with the rules of its words and graphs
  double cost = 0;
};

// The outlines of at most `layouts` layouts, the cheapest first. What a layout explains of the
// values, such as that they are a tree, shortens the description and is taken off its cost.
std::vector<Candidate> candidates_for(const Inputs& inputs, std::size_t layouts,
                                      bool with_other_readings = false);

}  // namespace clove::guess
