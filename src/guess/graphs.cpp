#include "shape/graphs.hpp"

#include <algorithm>

#include "guess/facts.hpp"

namespace clove::guess {
namespace {

constexpr std::size_t fewest_edges = 3;

// The first two columns of a repeated line, taken for edges between `vertices` vertices.
struct EdgeList {
  const Column& from;
  const Column& to;
  const Column& vertices;
  std::int64_t first_vertex;

  // Whether every input has such a graph.
  [[nodiscard]] bool is(const shape::Graph& graph) const {
    std::size_t edge = 0;
    std::int64_t total = 0;
    for (const Visit run : from.groups) {
      const std::int64_t size = vertices.token_before(run.start).value;
      if (size < 1 || size > shape::max_values - total) return false;
      total += size;
      shape::GraphCheck check(graph, size);
      for (const std::size_t end = edge + run.size; edge < end; ++edge) {
        const shape::Edge ends{from.tokens[edge]->value - first_vertex,
                               to.tokens[edge]->value - first_vertex};
        const auto [lower, higher] = std::minmax(ends.first, ends.second);
        if (lower < 0 || higher >= size || check.add(ends)) return false;
      }
      if (check.finish()) return false;
    }
    return true;
  }

  [[nodiscard]] bool always_rises() const {
    return std::ranges::equal(from.tokens, to.tokens, std::less(), &Token::value, &Token::value);
  }
};

// The words that begin the statement, or none if these are no edges.
std::string kind_of(const EdgeList& edges, const Extent& count, bool follows_list) {
  const bool is_counted_by_vertices = count.operands[0] == &edges.vertices;
  if (is_counted_by_vertices && count.formula->spelling == "{0}-1")
    return edges.is({.is_tree = true, .connected = true}) ? "tree {0}" : "";
  if (!count.plain() || edges.from.tokens.size() < fewest_edges) return "";
  if (edges.is({.connected = true})) return "graph {0} {1} connected";
  // Pairs such as "l r" after a list are more likely ranges of it.
  if (is_counted_by_vertices || (follows_list && edges.always_rises())) return "";
  if (edges.is({})) return "graph {0} {1}";
  return !follows_list && edges.is({.directed = true}) ? "graph {0} {1} directed" : "";
}

bool starts_with_two_integers(const Part& line) {
  const auto is_single_integer = [](const Column* column) {
    return column->is_integer() && !column->list && !column->counts();
  };
  return line.columns.size() >= 2 && is_single_integer(line.columns[0]) &&
         is_single_integer(line.columns[1]);
}

void find_graph(Part& repeat, bool follows_list) {
  std::vector<Column*>& columns = repeat.body[0].columns;
  const auto has_zero = [](const Column* column) {
    return std::ranges::count(column->tokens, 0, &Token::value) > 0;
  };
  const std::int64_t first_vertex = has_zero(columns[0]) || has_zero(columns[1]) ? 0 : 1;
  for (Column* vertices : columns[0]->earlier) {
    // The number of vertices is on the line of the number of edges, or counts something itself.
    const std::vector<Column*>& before_count = repeat.turns.operands[0]->earlier;
    const bool is_near =
        vertices->counts() || (!before_count.empty() && vertices == before_count.back());
    if (!vertices->is_integer() || vertices->role == Column::Role::tests || !is_near) continue;
    const std::string kind =
        kind_of({*columns[0], *columns[1], *vertices, first_vertex}, repeat.turns, follows_list);
    if (kind.empty()) continue;

    // In "4 4", the layout took the first for the number of edges.
    Column* const last = columns[0]->earlier.back();
    if (vertices == repeat.turns.plain() && last->is_integer() && !last->counts() &&
        last->values() == vertices->values()) {
      repeat.turns.operands = {last, last};
    }
    repeat.kind = Part::Kind::graph;
    repeat.graph = {first_vertex == 0 ? kind + " from 0" : kind, vertices,
                    repeat.turns.operands[0]};
    repeat.turns.operands[0]->role = Column::Role::edges;
    vertices->role = Column::Role::size;
    vertices->least = std::min<std::int64_t>(std::ranges::min(vertices->values()), 2);
    columns.erase(columns.begin(), columns.begin() + 2);
    return;
  }
}

}  // namespace

void find_graphs(Outline& outline) {
  bool follows_list = false;
  outline.for_each_part([&follows_list](Part& part, Part*) {
    if (part.kind == Part::Kind::repeat && part.turns.formula && !part.turn &&
        part.turns.operands[0]->is_integer() && part.body.size() == 1 &&
        starts_with_two_integers(part.body[0])) {
      find_graph(part, follows_list);
    }
    for (const Column* column : part.columns)
      follows_list |= column->list || column->type == Column::Type::word;
  });
}

}  // namespace clove::guess
