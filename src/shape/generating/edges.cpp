#include "shape/generating/edges.hpp"

#include <algorithm>
#include <numeric>

namespace clove::shape {
namespace {

using choice::Random;

std::vector<Edge> spanning_tree(std::int64_t vertices, std::size_t style, Random& random) {
  std::vector<Edge> edges;
  for (std::int64_t child = 1; child < vertices; ++child) {
    const std::int64_t parent =
        style == 0   ? child - 1
        : style == 1 ? 0
        : style == 2 ? (child - 1) / 2
        : style <= 4 ? random.uniform({std::max<std::int64_t>(child - 3, 0), child - 1})
                     : random.uniform({0, child - 1});
    edges.emplace_back(parent, child);
  }
  return edges;
}

// Adds edges that run from a lower vertex to a higher, or with both directions, either way.
void add_edges(const Graph& graph, std::int64_t vertices, std::int64_t wanted, Random& random,
               std::vector<Edge>& edges) {
  if (std::ssize(edges) == wanted) return;
  std::unordered_set<std::int64_t> taken;
  for (const auto& [from, to] : edges) taken.insert(from * vertices + to);
  const auto offer = [&](std::int64_t from, std::int64_t to) {
    if (!graph.has_both_directions() && from > to) std::swap(from, to);
    if (from != to && std::ssize(edges) < wanted && taken.insert(from * vertices + to).second)
      edges.emplace_back(from, to);
  };
  if (wanted > graph.most_edges(vertices) / 2) {  // guessing would mostly hit pairs already taken
    std::vector<std::int64_t> pairs(static_cast<std::size_t>(vertices * vertices));
    std::iota(pairs.begin(), pairs.end(), 0);
    random.shuffle(pairs);
    for (const std::int64_t pair : pairs) offer(pair / vertices, pair % vertices);
  }
  while (std::ssize(edges) < wanted) {
    const std::int64_t from = random.uniform({0, vertices - 1});
    offer(from, random.uniform({0, vertices - 1}));
  }
}

}  // namespace

std::vector<Edge> suggest_edges(const Graph& graph, std::int64_t vertices, std::int64_t edges,
                                choice::Family family, Random& random) {
  using choice::Family;
  const bool is_path = family == Family::rising || family == Family::falling;
  const bool is_star = family == Family::equal || family == Family::lowest;
  std::vector<Edge> result;
  if (graph.connected || (edges >= vertices - 1 && (is_path || is_star || random.one_in(3))))
    result = spanning_tree(vertices, is_path ? 0 : is_star ? 1 : random.below(8), random);
  add_edges(graph, vertices, edges, random, result);
  if (family == Family::rising ||
      (family != Family::falling && random.one_in(4) && !graph.directed))
    return result;

  std::vector<std::int64_t> labels(static_cast<std::size_t>(vertices));
  std::iota(labels.begin(), labels.end(), 0);
  if (is_path || !random.one_in(4)) random.shuffle(labels);
  for (auto& [from, to] : result) {
    from = labels[static_cast<std::size_t>(from)];
    to = labels[static_cast<std::size_t>(to)];
    if (!graph.directed && random.one_in(2)) std::swap(from, to);
    if (graph.rising && from > to) std::swap(from, to);
  }
  random.shuffle(result);
  return result;
}

}  // namespace clove::shape
