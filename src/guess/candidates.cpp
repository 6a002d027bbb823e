#include "guess/candidates.hpp"

#include <algorithm>

#include "guess/moves.hpp"
#include "guess/search.hpp"

namespace clove::guess {
namespace {

constexpr double most_saved = 9;  // by any one rule
constexpr double saved_by_edges = 2;
constexpr double saved_by_word_length = 4;  // and twice that if it varies
constexpr double cost_of_other_reading = 2;

// A bit for each edge of a tree. The search has taken some off already where n-1 is the count.
double saved_by_graph(const Part& table, const Rule& graph) {
  const double as_tree =
      std::min(most_saved, 2.7 + static_cast<double>(graph.column->values.size()));
  if (table.turns.is_one_less()) return std::max(0.0, as_tree - saved_by_tree_ahead);
  const Column& vertices = *graph.other;
  const Column& edges = *table.turns.operands[0];
  if (&edges == &vertices) return 0;
  // A graph's samples may well all be trees. If m did not count the edges, it would be chance.
  const bool are_trees =
      edges.lowest == vertices.lowest - 1 && edges.highest == vertices.highest - 1;
  return are_trees ? as_tree - 1.3 : saved_by_edges;
}

double bits_saved(const Outline& outline) {
  const RuleSet rules(outline.rules);
  double saved = 0;
  double saved_by_words = 0;
  outline.for_each_part([&](const Part& line, const Part* parent) {
    if (line.columns.empty()) return;
    const Column& first = *line.columns[0];
    if (line.columns.size() == 1 && rules.find(Rule::Kind::parents, first))
      saved += std::min(most_saved, static_cast<double>(first.values.size()));
    if (const Rule* graph = rules.find(Rule::Kind::graph, first); graph && parent)
      saved += saved_by_graph(*parent, *graph);
    if (line.columns.size() == 1 && first.type == Column::Type::word && first.length.plain() &&
        first.tokens.size() > 1) {
      const double times = first.length.fewest < first.length.most ? 2 : 1;
      saved_by_words = std::max(saved_by_words, times * saved_by_word_length);
    }
  });
  return saved + saved_by_words;
}

}  // namespace

std::vector<Candidate> candidates_for(const Inputs& inputs, const Wishes& wishes) {
  using Reading = Outline::Reading;
  const double margin = wishes.with_other_readings ? 20 : most_saved;
  std::vector<Candidate> candidates;
  for (const auto& [layout, cost] :
       cheapest_layouts(inputs.all(), wishes.layouts, margin, wishes.counts_tests)) {
    std::size_t usual_columns = 0;
    for (const Reading reading : {Reading::usual, Reading::other_tags, Reading::other_lists}) {
      const bool is_usual = reading == Reading::usual;
      if (!is_usual && !wishes.with_other_readings) break;
      auto outline = std::make_unique<Outline>(layout, inputs.all(), reading);
      if (!is_usual && outline->columns.size() == usual_columns) continue;  // nothing to judge
      if (is_usual) usual_columns = outline->columns.size();
      find_word_rules(*outline);
      find_graph_rules(*outline);
      const double total = cost - bits_saved(*outline) + (is_usual ? 0 : cost_of_other_reading);
      candidates.push_back({std::move(outline), total});
    }
  }
  std::ranges::stable_sort(candidates, {}, &Candidate::cost);
  return candidates;
}

}  // namespace clove::guess
