// Trees and graphs, given by their edges or by each vertex's parent.
#include "shape/graphs.hpp"

#include <algorithm>
#include <utility>

#include "guess/outline.hpp"
#include "shape/limits.hpp"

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

// What came earlier in the input. Pairs after a list may be ranges of it, and after a graph they
// are queries.
enum class Follows { nothing, list, graph };

// The statements that hold, the loosest first. None if these are no edges.
std::vector<Rule> rules_of(const EdgeList& edges, const Extent& count, Follows follows) {
  std::vector<Rule> rules;
  const auto add = [&](double bits, const char* claim, const std::string& code) {
    rules.push_back({Rule::Kind::graph, &edges.from, &edges.vertices, bits, claim,
                     edges.first_vertex == 0 ? code + " from 0" : code});
  };
  const bool is_counted_by_vertices = count.operands[0] == &edges.vertices;
  if (is_counted_by_vertices && count.is_one_less() &&
      edges.is({.is_tree = true, .connected = true})) {
    add(bits::sure, "the edges form a tree", "tree {1}");
  }
  const std::size_t seen = edges.from.tokens.size();
  if (!count.plain() || seen < fewest_edges || follows == Follows::graph) return rules;

  const bool is_connected = edges.is({.connected = true});
  const bool follows_list = follows == Follows::list;
  if (!is_connected && (is_counted_by_vertices || (follows_list && edges.always_rises())))
    return rules;
  const double bits = static_cast<double>(seen) + (follows_list ? 3 : 8);
  if (is_connected || edges.is({})) {
    add(bits, "the graph has no loop, and no edge twice", "graph {1} {2}");
  } else if (!follows_list && edges.is({.directed = true})) {
    add(bits, "the graph has no loop, and no edge twice", "graph {1} {2} directed");
  }
  if (is_connected) {
    add(std::min(bits, 5 + static_cast<double>(edges.from.groups.size())), "the graph is connected",
        "graph {1} {2} connected");
  }
  return rules;
}

// What is left of a graph when its rules are given up.
void mark_vertices(Column& column, Column& vertices, std::int64_t first_vertex,
                   std::vector<Rule>& rules) {
  column.role = Column::Role::vertex;
  column.lowest = first_vertex;
  vertices.role = Column::Role::size;
  rules.push_back({Rule::Kind::at_most, &column, &vertices, bits::sure,
                   std::string(column.item()) + (first_vertex == 0 ? " < {1}" : " <= {1}"), "",
                   first_vertex == 0});
}

bool is_single_value(const Column* column) {
  return column->is_integer() && !column->list && !column->counts();
}

bool find_edges(const Part& table, Follows follows, std::vector<Rule>& rules) {
  const std::vector<Column*>& columns = table.body[0].columns;
  Column* const count = table.turns.operands[0];
  if (!count || !count->is_integer() || table.turn || columns.size() < 2 ||
      !is_single_value(columns[0]) || !is_single_value(columns[1]) ||
      std::ranges::any_of(columns, &Column::counts)) {
    return false;
  }
  const std::int64_t first_vertex = columns[0]->lowest == 0 || columns[1]->lowest == 0 ? 0 : 1;
  for (Column* vertices : columns[0]->earlier) {
    // The number of vertices is on the line of the number of edges, or counts something itself.
    const bool is_near =
        vertices->counts() || (!count->earlier.empty() && vertices == count->earlier.back());
    if (!vertices->is_integer() || vertices->role == Column::Role::tests || !is_near) continue;
    const EdgeList edges{*columns[0], *columns[1], *vertices, first_vertex};
    const std::vector<Rule> found = rules_of(edges, table.turns, follows);
    if (found.empty()) continue;
    rules.insert(rules.end(), found.begin(), found.end());
    if (edges.always_rises()) {  // as people write edges, whatever the statement allows
      rules.push_back({Rule::Kind::at_least, columns[1], columns[0], 1, "{1} < {0}", "", true});
    }
    count->role = Column::Role::edges;
    mark_vertices(*columns[0], *vertices, first_vertex, rules);
    mark_vertices(*columns[1], *vertices, first_vertex, rules);
    return true;
  }
  return false;
}

// "n", and then the parent of each vertex from 2 to n.
bool find_parents(Column& column, const Extent& count, std::vector<Rule>& rules) {
  if (!column.is_integer() || column.counts() || column.values.size() < 3 || !count.is_one_less() ||
      !count.operands[0]->is_integer()) {
    return false;
  }
  bool only_counts = true;  // "1 2 3" says nothing
  auto parent = column.values.begin();
  for (const Visit group : column.groups) {
    for (std::int64_t child = 2; std::cmp_less(child - 2, group.size); ++child, ++parent) {
      if (*parent < 1 || *parent >= child) return false;
      only_counts &= *parent == child - 1;
    }
  }
  if (only_counts) return false;
  rules.push_back({Rule::Kind::parents, &column, count.operands[0],
                   3 + static_cast<double>(column.values.size()),
                   "each parent {0} is less than its child"});
  mark_vertices(column, *count.operands[0], 1, rules);
  return true;
}

}  // namespace

void find_graph_rules(Outline& outline) {
  Follows follows = Follows::nothing;
  outline.for_each_part([&](const Part& part, const Part* /*parent*/) {
    if (part.is_table() && part.body[0].kind == Part::Kind::line) {
      const std::vector<Column*>& columns = part.body[0].columns;
      if (find_edges(part, follows, outline.rules) ||
          (!columns.back()->list && find_parents(*columns[0], part.turns, outline.rules))) {
        follows = Follows::graph;
      }
    }
    for (Column* column : part.columns) {
      if (column->list && find_parents(*column, *column->list, outline.rules))
        follows = Follows::graph;
      if (column->list || column->type == Column::Type::word)
        follows = std::max(follows, Follows::list);
    }
  });
}

}  // namespace clove::guess
