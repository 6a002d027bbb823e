#pragma once

#include "choice/random.hpp"
#include "shape/graphs.hpp"

namespace clove::shape {

// Paths, stars, bushy trees, sparse and dense graphs; often relabelled and in any order.
std::vector<Edge> suggest_edges(const Graph& graph, std::int64_t vertices, std::int64_t edges,
                                choice::Family family, choice::Random& random);

}  // namespace clove::shape
