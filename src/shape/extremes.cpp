#include "shape/extremes.hpp"

#include <algorithm>

#include "shape/outlook.hpp"

namespace clove::shape {
namespace {

// No line of a shape is reached more than max_values times.
Interval added_often(Interval step) { return apply(Operator::multiply, step, {0, max_values}); }

Interval extremes_of_let(const Variable& let, Id id, const Outlook& outlook) {
  Interval start = outlook.later(let.high);
  Interval step = Interval::point(0);
  for (const Expression& change : let.changes) {
    const bool is_step = (change.op == Operator::add || change.op == Operator::subtract) &&
                         change.operands[0].op == Operator::variable && change.operands[0].id == id;
    if (is_step) {
      step = hull(step, apply(change.op, Interval::point(0), outlook.later(change.operands[1])));
    } else {
      start = hull(start, outlook.later(change));
    }
  }
  return apply(Operator::add, start, added_often(step));
}

void refuse_impossible_range(const Variable& variable, const State& state) {
  for (const Expression* const bound : {&variable.low, &variable.high}) {
    if (!bound->is_constant() || variable.kind == Variable::Kind::index) return;
  }
  const std::int64_t low = state.integer_of(variable.low);
  const std::int64_t high = state.integer_of(variable.high);
  if (low <= high) return;
  throw ShapeError{variable.low.at,
                   fmt::format("the range {}..{} is empty", shown(low, variable.decimals),
                               shown(high, variable.decimals))};
}

}  // namespace

void find_extremes(Syntax& syntax) {
  const State nothing_drawn(syntax);
  const Outlook outlook(nothing_drawn);
  for (Variable& variable : syntax.variables) {
    if (variable.kind == Variable::Kind::let) {
      variable.extremes = {};
    } else {
      refuse_impossible_range(variable, nothing_drawn);
    }
  }
  // A second round narrows what depends on later lines, through prev() or an assignment.
  for (int round = 0; round < 2; ++round) {
    for (Id id = 0; id < syntax.variables.size(); ++id) {
      Variable& variable = syntax.variables[id];
      if (variable.kind == Variable::Kind::let) {
        variable.extremes = extremes_of_let(variable, id, outlook);
        continue;
      }
      const Wide low = std::clamp<Wide>(outlook.later(variable.low).low, INT64_MIN, INT64_MAX);
      variable.extremes = {low,
                           std::clamp<Wide>(outlook.later(variable.high).high, low, INT64_MAX)};
    }
    for (Sum& sum : syntax.sums) {
      Interval step{0, sum.counts_repeats ? 1 : 0};
      for (const Id term : sum.terms) {
        if (!sum.counts_repeats) step = hull(step, outlook.later(syntax.terms[term].values[0]));
      }
      sum.extremes = added_often(step);
    }
  }
}

}  // namespace clove::shape
