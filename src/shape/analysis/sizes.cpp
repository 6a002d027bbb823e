#include "shape/analysis/sizes.hpp"

#include <utility>

namespace clove::shape {
namespace {

// The variables that a count of turns, of vertices or in a pattern reads.
std::vector<Id> counted_variables(const Syntax& syntax) {
  std::vector<Id> ids;
  const auto add = [&ids](const Expression& count) {
    for (const Id id : count.variables()) ids.push_back(id);
  };
  for (const Loop& loop : syntax.loops) add(loop.last);
  for_each_form<GraphLines>(syntax.top, [&](const GraphLines& graph) { add(graph.vertices); });
  for_each_match(syntax.top, [&](const Match& match) {
    match.pattern.for_each_part([&](const Pattern& part) { add(part.high); });
  });
  return ids;
}

}  // namespace

std::vector<SizeRole> find_sizes(const Syntax& syntax) {
  std::vector<SizeRole> roles(syntax.variables.size());
  for (std::vector<Id> sizes = counted_variables(syntax); !sizes.empty();) {
    const Id size = sizes.back();
    sizes.pop_back();
    const Variable& variable = syntax.variables[size];
    if (variable.is_text() || std::exchange(roles[size].is_size, true)) continue;
    for (const Id bound : variable.high.variables()) {
      roles[bound].bounds_size = true;
      if (variable.kind == Variable::Kind::let) sizes.push_back(bound);
    }
    const std::size_t outer_loops = variable.loops.size() - (variable.is_list() ? 1 : 0);
    for (const Id loop : std::span(variable.loops).first(outer_loops)) {
      for (const Id count : syntax.loops[loop].last.variables()) roles[count].counts_tests = true;
    }
  }
  return roles;
}

}  // namespace clove::shape
