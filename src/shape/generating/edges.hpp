#pragma once

#include "choice/random.hpp"
#include "shape/graphs.hpp"

namespace clove::shape {

struct SuggestedEdge {
  static constexpr std::int64_t any_weight = 0;
  static constexpr std::int64_t heaviest = INT64_MAX;

  std::int64_t from = 0;
  std::int64_t to = 0;
  std::int64_t weight = any_weight;  // 1 is the least that is positive
};

// Paths, stars, bushy trees, sparse and dense graphs, and those that slow down shortest paths;
// often relabelled and in any order. Such a graph can exist.
std::vector<SuggestedEdge> suggest_edges(const Graph& graph, std::int64_t vertices,
                                         std::int64_t edges, choice::Family family,
                                         choice::Random& random);

}  // namespace clove::shape
