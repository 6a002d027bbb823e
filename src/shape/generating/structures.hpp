// The families of inputs that tie several values together: graphs, points, and mixed extremes.
#pragma once

#include "choice/choices.hpp"
#include "shape/analysis/analysis.hpp"
#include "shape/generating/edges.hpp"
#include "shape/walking/walker.hpp"

namespace clove::shape {

// Those for which the shape has a place.
std::vector<choice::FullSize> hard_families(const Analysis& analysis);

class Structures {
 public:
  Structures(const Analysis& analysis, choice::Choices& choices)
      : analysis_(analysis),
        random_(choices.random()),
        lowest_limit_(choices.scale().lowest_limit) {}

  // Suggests the edges of a graph, and keeps them for their weights.
  const std::vector<SuggestedEdge>& start_graph(const Graph& graph, std::int64_t vertices,
                                                std::int64_t edges, choice::Family family);

  // Nothing where the family has no say.
  std::optional<std::int64_t> value(choice::Family family, Id variable, choice::Range range,
                                    Turn turn);

 private:
  std::optional<std::int64_t> of_edge(choice::Family family, Role::Kind kind, choice::Range range,
                                      Turn turn);
  std::int64_t coordinate(choice::Family family, Id variable, Turn turn);

  const Analysis& analysis_;
  choice::Random& random_;
  int lowest_limit_;
  std::vector<SuggestedEdge> edges_;
  std::optional<std::uint64_t> seed_of_points_;
};

}  // namespace clove::shape
