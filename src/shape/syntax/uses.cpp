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
    if (const auto* const change = statement.as<BagChange>()) visit(change->value);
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
  for_each_form<BagChange>(syntax.top, [&uses](const BagChange& change) {
    if (change.kind == BagChange::Kind::put) uses[change.bag].changes.push_back(&change.value);
  });
  for_each_item<MatchList>(syntax.top, [&uses](const MatchList& list) {
    uses[list.word.variable].is_counted |= list.distinct;
  });
  for_each_item<Pick>(syntax.top,
                      [&uses](const Pick& pick) { uses[pick.source].is_picked_from = true; });
  return uses;
}

}  // namespace clove::shape
