// The rules that edges must keep, and edges that keep them. Vertices count from 0 here.
#pragma once

#include <unordered_set>

#include "choice/random.hpp"
#include "shape/syntax.hpp"

namespace clove::shape {

using Edge = std::pair<std::int64_t, std::int64_t>;

// Whether any graph of that kind has so many vertices and edges.
bool can_exist(const Graph& graph, std::int64_t vertices, std::int64_t edges);

// Paths, stars, bushy trees, sparse and dense graphs; often relabelled and in any order.
std::vector<Edge> suggest_edges(const Graph& graph, std::int64_t vertices, std::int64_t edges,
                                choice::Family family, choice::Random& random);

// Each function gives what is wrong, or null.
class GraphCheck {
 public:
  // There are at most max_values vertices.
  GraphCheck(const Graph& graph, std::int64_t vertices);

  const char* add(Edge edge);
  [[nodiscard]] const char* finish() const;

 private:
  std::size_t root_of(std::int64_t vertex);
  [[nodiscard]] bool has_cycle() const;

  const Graph& graph_;
  std::int64_t vertices_;
  std::int64_t components_;
  std::vector<std::size_t> parents_;
  std::unordered_set<std::int64_t> pairs_;
};

}  // namespace clove::shape
