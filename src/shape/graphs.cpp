#include "shape/graphs.hpp"

#include <algorithm>
#include <numeric>

namespace clove::shape {
namespace {

using choice::Random;

bool has_both_directions(const Graph& graph) { return graph.directed && !graph.acyclic; }

std::int64_t pair_count(const Graph& graph, std::int64_t vertices) {
  return vertices * (vertices - 1) / (has_both_directions(graph) ? 1 : 2);
}

std::size_t index_of(std::int64_t vertex) { return static_cast<std::size_t>(vertex); }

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
    if (!has_both_directions(graph) && from > to) std::swap(from, to);
    if (from != to && std::ssize(edges) < wanted && taken.insert(from * vertices + to).second)
      edges.emplace_back(from, to);
  };
  if (wanted > pair_count(graph, vertices) / 2) {  // guessing would mostly hit pairs already taken
    std::vector<std::int64_t> pairs(index_of(vertices * vertices));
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

bool can_exist(const Graph& graph, std::int64_t vertices, std::int64_t edges) {
  return vertices >= 0 && edges <= pair_count(graph, vertices) &&
         (!graph.connected || edges >= vertices - 1);
}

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

  std::vector<std::int64_t> labels(index_of(vertices));
  std::iota(labels.begin(), labels.end(), 0);
  if (is_path || !random.one_in(4)) random.shuffle(labels);
  for (auto& [from, to] : result) {
    from = labels[index_of(from)];
    to = labels[index_of(to)];
    if (!graph.directed && random.one_in(2)) std::swap(from, to);
  }
  random.shuffle(result);
  return result;
}

GraphCheck::GraphCheck(const Graph& graph, std::int64_t vertices)
    : graph_(graph), vertices_(vertices), components_(vertices), parents_(index_of(vertices)) {
  std::iota(parents_.begin(), parents_.end(), 0);
}

const char* GraphCheck::add(Edge edge) {
  auto [from, to] = edge;
  if (from == to) return "this edge is a loop";
  if (!graph_.directed && from > to) std::swap(from, to);
  if (!graph_.is_tree && !pairs_.insert(from * vertices_ + to).second)
    return "this edge is a repeat";
  const std::size_t one_root = root_of(from);
  const std::size_t other_root = root_of(to);
  if (one_root == other_root)
    return graph_.is_tree ? "this edge closes a cycle, so this is no tree" : nullptr;
  parents_[one_root] = other_root;
  --components_;
  return nullptr;
}

const char* GraphCheck::finish() const {
  if (graph_.connected && components_ > 1) return "the graph is not connected";
  return graph_.acyclic && has_cycle() ? "the graph has a cycle" : nullptr;
}

std::size_t GraphCheck::root_of(std::int64_t vertex) {
  std::size_t at = index_of(vertex);
  while (parents_[at] != at) at = parents_[at] = parents_[parents_[at]];
  return at;
}

// Takes away vertices that nothing enters. Only a cycle can keep some back.
bool GraphCheck::has_cycle() const {
  std::vector<std::vector<std::size_t>> targets(parents_.size());
  std::vector<std::size_t> entering(parents_.size());
  for (const std::int64_t pair : pairs_) {
    targets[index_of(pair / vertices_)].push_back(index_of(pair % vertices_));
    ++entering[index_of(pair % vertices_)];
  }
  std::vector<std::size_t> taken;
  for (std::size_t vertex = 0; vertex < entering.size(); ++vertex) {
    if (entering[vertex] == 0) taken.push_back(vertex);
  }
  for (std::size_t next = 0; next < taken.size(); ++next) {
    for (const std::size_t target : targets[taken[next]]) {
      if (--entering[target] == 0) taken.push_back(target);
    }
  }
  return taken.size() < entering.size();
}

}  // namespace clove::shape
