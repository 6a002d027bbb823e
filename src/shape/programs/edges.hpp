#pragma once

#include <algorithm>
#include <numeric>
#include <set>
#include <stdexcept>
#include <utility>
#include <vector>

#include "shape/programs/reader.hpp"

namespace clove::shape {

// The edges of a graph without loops or repeats.
class Edges {
 public:
  Edges(const Number& vertices, int first_vertex, bool directed, bool rising)
      : first_(first_vertex), directed_(directed), rising_(rising) {
    if (vertices > 20'000'000) throw std::domain_error("there are too many vertices");
    targets_.resize(static_cast<std::size_t>(std::max(narrowed(vertices), 0LL)));
  }

  void read_one(Reader& in) {
    std::size_t from = read_vertex(in);
    std::size_t to = read_vertex(in);
    in.require(from != to, "this edge is a loop");
    in.require(!rising_ || from < to, "the smaller vertex must come first");
    if (!directed_ && from > to) std::swap(from, to);
    in.require(pairs_.emplace(from, to).second, "this edge is a repeat");
    targets_[from].push_back(to);
  }

  // Whatever the directions.
  [[nodiscard]] bool is_connected() const {
    std::vector<std::size_t> parents(targets_.size());
    std::iota(parents.begin(), parents.end(), 0);
    const auto root_of = [&parents](std::size_t at) {
      while (parents[at] != at) at = parents[at] = parents[parents[at]];
      return at;
    };
    std::size_t components = targets_.size();
    for (const auto& [from, to] : pairs_) {
      const std::size_t root = root_of(from);
      if (root == root_of(to)) continue;
      parents[root] = root_of(to);
      --components;
    }
    return components <= 1;
  }

  // Takes away vertices that nothing enters. Only a cycle can keep some back.
  [[nodiscard]] bool is_acyclic() const {
    std::vector<int> entering(targets_.size());
    for (const auto& pair : pairs_) ++entering[pair.second];
    std::vector<std::size_t> taken;
    for (std::size_t vertex = 0; vertex < entering.size(); ++vertex) {
      if (entering[vertex] == 0) taken.push_back(vertex);
    }
    for (std::size_t next = 0; next < taken.size(); ++next) {
      for (const std::size_t target : targets_[taken[next]]) {
        if (--entering[target] == 0) taken.push_back(target);
      }
    }
    return taken.size() == entering.size();
  }

 private:
  std::size_t read_vertex(Reader& in) const {
    const long long last = first_ + static_cast<long long>(targets_.size()) - 1;
    return static_cast<std::size_t>(narrowed(in.integer("a vertex", first_, last)) - first_);
  }

  int first_;
  bool directed_;
  bool rising_;
  std::set<std::pair<std::size_t, std::size_t>> pairs_;
  std::vector<std::vector<std::size_t>> targets_;
};

}  // namespace clove::shape
