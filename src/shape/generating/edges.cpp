#include "shape/generating/edges.hpp"

#include <algorithm>
#include <numeric>

namespace clove::shape {
namespace {

using choice::Family;
using choice::Random;

// Gathers edges that run from a lower vertex to a higher, or with both directions, either way. Each
// kind of graph starts with a spanning tree, so that it is connected if it has the edges for that.
class GraphBuilder {
 public:
  GraphBuilder(const Graph& graph, std::int64_t vertices, std::int64_t wanted, Random& random)
      : graph_(graph), vertices_(vertices), wanted_(wanted), random_(random) {}

  void add_tree(std::size_t style) {
    for (std::int64_t child = 1; child < vertices_; ++child) {
      const std::int64_t parent =
          style == 0   ? child - 1
          : style == 1 ? 0
          : style == 2 ? (child - 1) / 2
          : style <= 4 ? random_.uniform({std::max<std::int64_t>(child - 3, 0), child - 1})
                       : random_.uniform({0, child - 1});
      edges_.push_back({parent, child});
    }
  }

  // A long, narrow grid with light edges across and any along, on which a queue of vertices (SPFA)
  // corrects each distance again and again. Where m is short, it leaves vertices out if it may.
  void add_grid() {
    const std::int64_t size =
        graph_.connected
            ? vertices_
            : std::min(vertices_, wanted_ / (graph_.has_both_directions() ? 3 : 2) + 1);
    std::int64_t width = random_.pick({4, 10, 10, 32});
    while (width > 2 && width * width > size) width /= 2;
    for (std::int64_t at = 1; at < size; ++at) {
      at % width == 0 ? offer(at - width, at) : offer(at - 1, at, 1);
    }
    for (std::int64_t at = width; at < size; ++at) offer(at - width, at);
    for (std::int64_t at = 1; at < size && graph_.has_both_directions(); ++at) {
      if (at % width != 0) offer(at, at - 1, 1);
    }
  }

  // Each step along a light path finds a shorter way to a hub. A search that then goes through the
  // hub's edges again takes quadratic time.
  void add_shortcuts() {
    const std::int64_t size =
        graph_.connected ? vertices_ : std::min(vertices_, 2 * wanted_ / 3 + 1);
    const std::int64_t hub = size / 2;
    for (std::int64_t at = 1; at < size; ++at) offer(std::min(at - 1, hub), at, 1);
    for (std::int64_t at = hub - 2; at >= 0; --at) offer(at, hub, 2 * (hub - at));
  }

  // As few vertices as can hold the edges.
  void add_clique() {
    if (graph_.connected) add_tree(0);
    for (std::int64_t last = 1; last < vertices_ && !is_full(); ++last) {
      for (std::int64_t other = 0; other < last; ++other) {
        offer(other, last);
        offer(last, other);
      }
    }
  }

  // Fills up with random edges.
  std::vector<SuggestedEdge> finish(std::int64_t weight) {
    if (!is_full() && wanted_ > graph_.most_edges(vertices_) /
                                    2) {  // guessing would mostly hit pairs already taken
      std::vector<std::int64_t> pairs(static_cast<std::size_t>(vertices_ * vertices_));
      std::iota(pairs.begin(), pairs.end(), 0);
      random_.shuffle(pairs);
      for (const std::int64_t pair : pairs) offer(pair / vertices_, pair % vertices_, weight);
    }
    while (!is_full()) {
      const std::int64_t from = random_.uniform({0, vertices_ - 1});
      offer(from, random_.uniform({0, vertices_ - 1}), weight);
    }
    return std::move(edges_);
  }

 private:
  [[nodiscard]] bool is_full() const { return std::ssize(edges_) >= wanted_; }

  void offer(std::int64_t from, std::int64_t to, std::int64_t weight = SuggestedEdge::any_weight) {
    if (from == to || is_full()) return;
    // A tree needs no such set, so its edges are noted only now.
    for (std::size_t next = taken_.size(); next < edges_.size(); ++next)
      taken_.insert(edges_[next].from * vertices_ + edges_[next].to);
    if (!graph_.has_both_directions() && from > to) std::swap(from, to);
    if (taken_.insert(from * vertices_ + to).second) edges_.push_back({from, to, weight});
  }

  const Graph& graph_;
  std::int64_t vertices_;
  std::int64_t wanted_;
  Random& random_;
  std::vector<SuggestedEdge> edges_;
  std::unordered_set<std::int64_t> taken_;
};

// With `keeps_ends`, the first and last vertex stay, since paths usually run between them.
void scramble(const Graph& graph, std::int64_t vertices, bool relabels, bool keeps_ends,
              Random& random, std::vector<SuggestedEdge>& edges) {
  std::vector<std::int64_t> labels(static_cast<std::size_t>(vertices));
  std::iota(labels.begin(), labels.end(), 0);
  if (relabels) random.shuffle(labels);
  if (keeps_ends && vertices > 0) {
    std::iter_swap(labels.begin(), std::ranges::find(labels, 0));
    std::iter_swap(labels.end() - 1, std::ranges::find(labels, vertices - 1));
  }
  for (auto& [from, to, weight] : edges) {
    from = labels[static_cast<std::size_t>(from)];
    to = labels[static_cast<std::size_t>(to)];
    if (!graph.directed && random.one_in(2)) std::swap(from, to);
    if (graph.rising && from > to) std::swap(from, to);
  }
  random.shuffle(edges);
}

}  // namespace

std::vector<SuggestedEdge> suggest_edges(const Graph& graph, std::int64_t vertices,
                                         std::int64_t edges, Family family, Random& random) {
  const bool is_path = family == Family::rising || family == Family::falling;
  const bool is_star = family == Family::equal || family == Family::lowest;
  const bool is_for_paths = family == Family::grid || family == Family::shortcuts;
  GraphBuilder builder(graph, vertices, edges, random);
  if (family == Family::grid) {
    builder.add_grid();
  } else if (family == Family::shortcuts) {
    builder.add_shortcuts();
  } else if (family == Family::clique) {
    builder.add_clique();
  } else if (graph.connected ||
             (edges >= vertices - 1 && (is_path || is_star || random.one_in(3)))) {
    builder.add_tree(is_path ? 0 : is_star ? 1 : random.below(8));
  }
  std::vector<SuggestedEdge> result =
      builder.finish(is_for_paths ? SuggestedEdge::heaviest : SuggestedEdge::any_weight);
  if (is_for_paths) {
    // Relabelling would turn directed edges round, if they must rise.
    scramble(graph, vertices, !graph.rising, /*keeps_ends=*/true, random, result);
  } else if (family != Family::rising &&
             (family == Family::falling || !random.one_in(4) || graph.directed)) {
    scramble(graph, vertices, is_path || !random.one_in(4), /*keeps_ends=*/false, random, result);
  }
  return result;
}

}  // namespace clove::shape
