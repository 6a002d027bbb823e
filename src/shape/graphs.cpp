#include "shape/graphs.hpp"

#include <algorithm>
#include <numeric>

namespace clove::shape {
namespace {

std::size_t index_of(std::int64_t vertex) { return static_cast<std::size_t>(vertex); }

}  // namespace

bool can_exist(const Graph& graph, std::int64_t vertices, std::int64_t edges) {
  return vertices >= 0 && edges <= graph.most_edges(vertices) &&
         (!graph.connected || edges >= vertices - 1);
}

GraphCheck::GraphCheck(const Graph& graph, std::int64_t vertices)
    : graph_(graph), vertices_(vertices), components_(vertices), parents_(index_of(vertices)) {
  std::iota(parents_.begin(), parents_.end(), 0);
}

const char* GraphCheck::add(Edge edge) {
  auto [from, to] = edge;
  if (from == to) return "this edge is a loop";
  if (graph_.rising && from > to) return "the smaller vertex must come first";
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
