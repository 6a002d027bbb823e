#include "shape/analysis/extremes.hpp"

#include <algorithm>

#include "shape/analysis/interval_analysis.hpp"
#include "shape/syntax/pattern_lengths.hpp"

namespace clove::shape {
namespace {

// No line of a shape is reached more than max_values times.
Interval added_often(Interval step) { return apply(Operator::multiply, step, {0, max_values}); }

Interval extremes_of_let(const Variable& let, Id id, const Uses& uses,
                         const IntervalAnalysis& intervals) {
  Interval start = intervals.later(let.high);
  Interval step = Interval::point(0);
  for (const Expression* const assigned : uses.changes) {
    const Expression& change = *assigned;
    const bool is_step = (change.op == Operator::add || change.op == Operator::subtract) &&
                         change.operands[0].op == Operator::variable && change.operands[0].id == id;
    if (is_step) {
      step = hull(step, apply(change.op, Interval::point(0), intervals.later(change.operands[1])));
    } else {
      start = hull(start, intervals.later(change));
    }
  }
  return apply(Operator::add, start, added_often(step));
}

Interval extremes_of_bag(const Uses& uses, const IntervalAnalysis& intervals) {
  std::optional<Interval> all;
  for (const Expression* const put : uses.changes) {
    const Interval own = intervals.later(*put);
    all = hull(all.value_or(own), own);
  }
  return all.value_or(Interval::point(0));
}

void refuse_impossible_range(const Variable& variable, const State& state) {
  const auto refuse_if_empty = [&](const Expression& from, const Expression& to) {
    if (!from.is_constant() || !to.is_constant()) return;
    const std::int64_t low = state.integer_of(from);
    const std::int64_t high = state.integer_of(to);
    if (low <= high) return;
    throw ShapeError{from.at,
                     fmt::format("the range {}..{} is empty", shown(low, variable.decimals),
                                 shown(high, variable.decimals))};
  };
  for (const Bounds& bounds : variable.alternatives) refuse_if_empty(bounds.low, bounds.high);
  if (variable.kind != Variable::Kind::index) refuse_if_empty(variable.low, variable.high);
}

Interval lengths_of_matches(const Pattern& pattern, const IntervalAnalysis& intervals) {
  const choice::Range lengths = lengths_of(pattern, [&intervals](const Pattern& repeat) {
    const Wide low = intervals.later(repeat.low).low;
    const Wide high = intervals.later(repeat.high).high;
    if (high < std::max<Wide>(low, 0)) throw ShapeError{repeat.low.at, "no count is in this range"};
    return choice::Range{static_cast<std::int64_t>(std::clamp<Wide>(low, 0, max_values)),
                         static_cast<std::int64_t>(std::min<Wide>(high, max_values))};
  });
  return {lengths.low, lengths.high};
}

// `intervals` looks its answers up in `extremes`, so each result narrows those that follow.
void narrow(const State& state, const IntervalAnalysis& intervals, Extremes& extremes) {
  const Syntax& syntax = state.syntax();
  for (Id id = 0; id < syntax.variables.size(); ++id) {
    const Variable& variable = syntax.variables[id];
    if (variable.kind == Variable::Kind::let) {
      extremes.variables[id] = extremes_of_let(variable, id, state.uses(id), intervals);
      continue;
    }
    if (variable.kind == Variable::Kind::bag) {
      extremes.variables[id] = extremes_of_bag(state.uses(id), intervals);
      continue;
    }
    const Wide low = std::clamp<Wide>(intervals.later(variable.low).low, INT64_MIN, INT64_MAX);
    extremes.variables[id] = {
        low, std::clamp<Wide>(intervals.later(variable.high).high, low, INT64_MAX)};
  }
  for (Id id = 0; id < syntax.sums.size(); ++id) {
    const Sum& sum = syntax.sums[id];
    Interval step{0, sum.counts_repeats ? 1 : 0};
    for (const Id term : sum.terms) {
      if (!sum.counts_repeats) step = hull(step, intervals.later(syntax.terms[term].values[0]));
    }
    extremes.sums[id] = added_often(step);
  }
}

}  // namespace

Extremes find_extremes(const Syntax& syntax, const std::vector<Uses>& uses) {
  const State nothing_drawn(syntax, uses);
  Extremes extremes;
  extremes.sums.resize(syntax.sums.size());
  for (const Variable& variable : syntax.variables) {
    const bool is_let = variable.kind == Variable::Kind::let;
    if (!is_let) refuse_impossible_range(variable, nothing_drawn);
    extremes.variables.push_back(is_let ? Interval{} : Interval{INT64_MIN, INT64_MAX});
  }
  const IntervalAnalysis intervals(nothing_drawn, extremes);
  // A second round narrows what depends on later lines, through prev() or an assignment.
  for (int round = 0; round < 2; ++round) narrow(nothing_drawn, intervals, extremes);

  for_each_match(syntax.top, [&](const Match& match) {
    extremes.match_lengths[match.variable] = lengths_of_matches(match.pattern, intervals);
  });
  for (const auto& [id, lengths] : extremes.match_lengths) {
    const Variable& variable = syntax.variables[id];
    if (!variable.is_list()) extremes.variables[variable.length] = lengths;
  }
  return extremes;
}

}  // namespace clove::shape
