// The rules that edges must keep. Vertices count from 0 here.
#pragma once

#include <cstdint>
#include <unordered_set>
#include <utility>
#include <vector>

#include "shape/limits.hpp"

namespace clove::shape {

struct Graph {
  std::int64_t first_vertex = 1;  // as it is printed
  bool is_tree = false;
  bool connected = false;
  bool directed = false;
  bool acyclic = false;
  bool rising = false;  // each edge has u < v

  // Whether u v and v u may both be edges.
  [[nodiscard]] bool has_both_directions() const { return directed && !acyclic && !rising; }
  [[nodiscard]] std::int64_t most_edges(std::int64_t vertices) const {
    return vertices * (vertices - 1) / (has_both_directions() ? 1 : 2);
  }
};

using Edge = std::pair<std::int64_t, std::int64_t>;

// Whether any graph of that kind has so many vertices and edges.
bool can_exist(const Graph& graph, std::int64_t vertices, std::int64_t edges);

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
