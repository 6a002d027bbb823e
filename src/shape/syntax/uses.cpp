#include "shape/syntax/uses.hpp"

namespace clove::shape {
namespace {

template <class Visit>
void for_each_expression(const Syntax& syntax, const Visit& visit) {
  const auto visit_both = [&visit](const Expression& first, const Expression& second) {
    visit(first);
    visit(second);
  };
  for (const Variable& variable : syntax.variables) visit_both(variable.low, variable.high);
  for (const Loop& loop : syntax.loops) visit_both(loop.first, loop.last);
  for (const Term& term : syntax.terms) {
    for (const Expression& value : term.values) visit(value);
  }
  for_each_match(syntax.top, [&](const Match& match) {
    match.pattern.for_each_part([&](const Pattern& part) { visit_both(part.low, part.high); });
  });
  for_each_statement(syntax.top, [&visit](const Statement& statement) {
    if (const auto* const conditional = statement.as<Conditional>()) visit(conditional->condition);
    if (const auto* const graph = statement.as<GraphLines>()) visit(graph->vertices);
    if (const auto* const require = statement.as<Require>()) visit(require->condition);
    if (const auto* const assignment = statement.as<Assignment>()) visit(assignment->value);
  });
}

}  // namespace

std::vector<Uses> find_uses(const Syntax& syntax) {
  std::vector<Uses> uses(syntax.variables.size());
  for (Id term = 0; term < syntax.terms.size(); ++term)
    uses[syntax.terms[term].trigger].terms.push_back(term);
  for (Id slot = 0; slot < syntax.prev_slots.size(); ++slot) {
    for (const Id source : syntax.prev_slots[slot].sources) {
      uses[source].prev_slots.push_back(slot);
      uses[source].is_compared = true;
    }
  }
  for_each_expression(syntax, [&uses](const Expression& expression) {
    expression.for_each_part([&uses](const Expression& part) {
      if (part.op == Operator::count) uses[part.id].is_counted = true;
      if (part.op == Operator::variable) uses[part.id].is_compared = true;
    });
  });
  for_each_form<Assignment>(syntax.top, [&uses](const Assignment& assignment) {
    if (!assignment.is_let) uses[assignment.variable].changes.push_back(&assignment.value);
  });
  for_each_form<Line>(syntax.top, [&uses](const Line& line) {
    for (const Item& item : line.items) {
      const auto* const list = std::get_if<MatchList>(&item);
      if (list != nullptr && list->distinct) uses[list->word.variable].is_counted = true;
    }
  });
  return uses;
}

}  // namespace clove::shape
