#include "statement/graphs.hpp"

#include <algorithm>
#include <set>

#include "statement/linear.hpp"
#include "text/error.hpp"

namespace clove::statement {
namespace {

using TraitKind = Trait::Kind;

// What the rules say of the ends `from` and `from + 1`.
struct Edges {
  std::set<TraitKind> traits = {};
  std::optional<Term> last_vertex = {};
  bool starts_at_zero = false;
  bool rises = false;
  bool has_other_rules = false;
  bool has_distinct_pairs = false;

  // Whether the rule is about the ends.
  bool note(const Rule& rule, std::size_t from) {
    const auto is_end = [from](const Term& term) {
      return term.is_field() && (term.index == from || term.index == from + 1);
    };
    if (const auto* trait = std::get_if<Trait>(&rule.claim)) {
      const bool is_about = trait->field == from && trait->kind >= TraitKind::tree;
      if (is_about) traits.insert(trait->kind);
      return is_about;
    }
    if (const auto* distinct = std::get_if<Distinct>(&rule.claim)) {
      const bool is_about = distinct->fields == std::vector{from, from + 1};
      has_distinct_pairs |= is_about;
      return is_about;
    }
    const auto* comparison = std::get_if<Comparison>(&rule.claim);
    if (!comparison || (!comparison->left.has(is_end) && !comparison->right.has(is_end)))
      return false;
    const auto& [left, relation, right] = *comparison;
    if (is_end(left) && is_end(right) &&
        (relation == "!=" || (relation == "<" && left.index == from))) {
      traits.insert(TraitKind::no_loops);
      rises |= relation == "<";
    } else if (left.is_number() && is_end(right) && relation == "<=" && left.value <= 1) {
      starts_at_zero |= left.value == 0;
    } else if (is_end(left) && relation[0] == '<' && latest_field(right) < from - 1) {
      const Term last = difference(right, number(relation == "<" ? 1 : 0));
      has_other_rules |= last_vertex && last_vertex != last;
      last_vertex = last;
    } else {
      has_other_rules = true;
    }
    return true;
  }

  [[nodiscard]] bool has(TraitKind kind) const { return traits.contains(kind); }
};

Graph graph_of(const Form& form, std::size_t from, const Edges& edges) {
  const std::optional<Term> count = form.term_of(*form.fields[from - 1].count, from - 1);
  const std::optional<std::size_t> counter = count ? latest_field(*count) : std::nullopt;
  if (!counter || edges.has_other_rules) throw text::Error("no graph of a shape has such edges");
  const bool is_connected = edges.has(TraitKind::tree) || edges.has(TraitKind::connected);
  const bool starts_at_zero =
      edges.starts_at_zero ||
      std::min(form.fields[from].least_seen, form.fields[from + 1].least_seen) == 0;
  Graph graph{.is_tree = is_connected && count == difference(field_term(*counter), number(1))};
  graph.vertices = field_term(graph.is_tree || *counter == 0 ? *counter : *counter - 1);
  if (edges.last_vertex && !graph.is_tree)
    graph.vertices = difference(*edges.last_vertex, number(starts_at_zero ? -1 : 0));
  if (edges.has(TraitKind::tree) && !graph.is_tree) throw text::Error("a tree has n-1 edges");

  const bool is_directed = edges.has(TraitKind::directed) && !edges.has(TraitKind::undirected);
  if (!graph.is_tree) {
    graph.options = is_connected ? " connected" : "";
    graph.options += !is_directed ? "" : edges.has(TraitKind::acyclic) ? " acyclic" : " directed";
    if (edges.has(TraitKind::acyclic) && !is_directed) throw text::Error("a shape has no forests");
    graph.is_narrower = !(edges.has(TraitKind::no_loops) || edges.has(TraitKind::acyclic)) ||
                        !(edges.has(TraitKind::no_repeats) || edges.has_distinct_pairs);
  }
  graph.options += std::string(edges.rises ? " rising" : "") + (starts_at_zero ? " from 0" : "");
  return graph;
}

}  // namespace

std::map<std::size_t, Graph> take_graphs(const Form& form, std::vector<Rule>& rules) {
  std::map<std::size_t, Graph> graphs;
  for (const std::size_t from : edge_lists(form)) {
    Edges edges;
    std::vector<Rule> others;
    for (const Rule& rule : rules) {
      if (!edges.note(rule, from)) others.push_back(rule);
    }
    const bool is_graph = !edges.traits.empty() && *edges.traits.begin() <= TraitKind::acyclic;
    const bool is_simple = edges.has(TraitKind::no_repeats) ||
                           (edges.has_distinct_pairs && edges.has(TraitKind::no_loops) &&
                            edges.last_vertex && !edges.last_vertex->is_number());
    if (is_graph || (is_simple && !edges.has_other_rules)) {
      graphs[form.repeat_of(form.fields[from].part)] = graph_of(form, from, edges);
      rules = std::move(others);
      continue;
    }
    if (edges.has(TraitKind::no_repeats)) rules.push_back({Distinct{{from, from + 1}}, ""});
    if (edges.has(TraitKind::no_loops) && !edges.rises)
      rules.push_back({Comparison{field_term(from), "!=", field_term(from + 1)}, ""});
  }
  return graphs;
}

}  // namespace clove::statement
