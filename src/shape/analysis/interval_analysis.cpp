#include "shape/analysis/interval_analysis.hpp"

#include <algorithm>

namespace clove::shape {
namespace {

constexpr Interval any_word{0, INT64_MAX};

Interval plus(Interval a, Interval b) { return apply(Operator::add, a, b); }
Interval times(Interval a, Interval b) { return apply(Operator::multiply, a, b); }

}  // namespace

bool IntervalAnalysis::allows(const Guard& guard) {
  if (!guard.loop) return of(guard.condition, now()).may_hold();
  const Loop& loop = syntax_.loops[*guard.loop];
  const bool allowed = std::ranges::all_of(guard.indexes, [&](const Expression& index) {
    return allows_turn_that_reads(guard, loop, index);
  });
  index_.reset();
  return allowed;
}

// Finds the turn in which `index` names the element in hand, as if it were a straight line. If it
// is not, some other turn is tested, which does no harm.
bool IntervalAnalysis::allows_turn_that_reads(const Guard& guard, const Loop& loop,
                                              const Expression& index) {
  index_ = loop.index;
  index_value_ = 0;
  const Interval start = of(index, now());
  index_value_ = 1;
  const Interval next = of(index, now());
  if (!start.is_point() || !next.is_point() || start.low == next.low) return true;
  const State::Slot& slot = state_.slot(variable_.value_or(0));
  index_value_ =
      (Wide{slot.first_index} + std::ssize(slot.elements) - start.low) / (next.low - start.low);
  if (index_value_ < later(loop.first).high || index_value_ > later(loop.last).low) return true;
  return of(guard.condition, now()).may_hold();
}

Interval IntervalAnalysis::later(const Expression& expression) const {
  return of(expression, {now().first_unknown, false, now().depth});
}

Interval IntervalAnalysis::later_in_turn(const Expression& expression, const Loop& loop,
                                         Wide index) {
  index_ = loop.index;
  index_value_ = index;
  const Interval values = later(expression);
  index_.reset();
  return values;
}

Interval IntervalAnalysis::of(const Expression& expression, View view) const {
  if (expression.op <= Operator::quoted) return Interval::point(expression.number.saturated());
  if (expression.op == Operator::variable) return of_variable(expression.id, view);
  if (expression.reads_variable()) {
    const bool is_bag = syntax_.variables[expression.id].kind == Variable::Kind::bag;
    return is_bag ? of_bag(expression, view) : of_list(expression, view);
  }
  if (expression.op == Operator::previous) return of_previous(expression, view);
  if (expression.op == Operator::sum)
    return view.is_now ? of_sum(expression.id) : extremes_.sums[expression.id];
  if (expression.op == Operator::length) return {0, max_input_size};
  const Interval left = of(expression.operands[0], view);
  return apply(expression.op, left,
               expression.operands.size() > 1 ? of(expression.operands[1], view) : left);
}

Interval IntervalAnalysis::of_unknown(Id variable, View view) const {
  const Variable& declared = syntax_.variables[variable];
  if (declared.is_text()) return any_word;
  const Interval& extremes = extremes_.variables[variable];
  if (view.depth == 0 || !state_.uses(variable).changes.empty()) return extremes;
  view = {view.first_unknown, false, view.depth - 1};
  if (declared.is_list())
    view.first_unknown =
        std::min(view.first_unknown, syntax_.loops[declared.loops.back()].first_inside);
  const Wide low = std::max(of(declared.low, view).low, extremes.low);
  return {low, std::max(low, std::min(of(declared.high, view).high, extremes.high))};
}

Interval IntervalAnalysis::of_variable(Id variable, View view) const {
  const Variable& declared = syntax_.variables[variable];
  if (variable == index_) return Interval::point(index_value_);
  if (variable >= view.first_unknown || (!state_.uses(variable).changes.empty() && !view.is_now))
    return of_unknown(variable, view);
  if (declared.kind == Variable::Kind::let)
    return Interval::point(state_.totals().lets[declared.store].saturated());
  const State::Slot& slot = state_.slot(variable);
  if (variable != variable_) return Interval::point(slot.value);
  return declared.kind == Variable::Kind::word && slot.length > 1 ? any_word : candidates_;
}

// An element, a count, or the smallest or largest.
Interval IntervalAnalysis::of_list(const Expression& leaf, View view) const {
  const State::Slot& slot = state_.slot(leaf.id);
  const Interval operand = leaf.operands.empty() ? Interval::point(0) : of(leaf.operands[0], view);
  if (leaf.id >= view.first_unknown || !operand.is_point()) {
    if (leaf.op != Operator::count) return of_unknown(leaf.id, view);
    return {0, std::max<Wide>(of_variable(syntax_.variables[leaf.id].length, view).high, 0)};
  }
  const bool is_in_hand = leaf.id == variable_;
  const std::int64_t known = std::ssize(slot.elements);
  const std::int64_t unknown = is_in_hand ? slot.length - known - 1 : 0;
  if (leaf.op == Operator::element) {
    const Wide offset = operand.low - slot.first_index;
    if (offset >= 0 && offset < known)
      return Interval::point(slot.elements[static_cast<std::size_t>(offset)]);
    return is_in_hand && offset == known ? candidates_ : of_unknown(leaf.id, view);
  }
  if (leaf.op == Operator::count) {
    const Wide count = slot.count_of(operand.low);
    if (!is_in_hand) return Interval::point(count);
    return plus({count, count + unknown}, apply(Operator::equal, candidates_, operand));
  }
  const Operator op = leaf.op == Operator::smallest ? Operator::min : Operator::max;
  Interval extreme = Interval::point(op == Operator::min ? slot.smallest : slot.largest);
  if (is_in_hand) extreme = known == 0 ? candidates_ : apply(op, extreme, candidates_);
  return unknown > 0 ? apply(op, extreme, of_unknown(leaf.id, view)) : extreme;
}

// No guard is moved past a change to a bag that it reads, so now the bag is as State has it.
Interval IntervalAnalysis::of_bag(const Expression& leaf, View view) const {
  const Bag& bag = state_.bag(leaf.id);
  if (leaf.op >= Operator::smallest) {
    if (!view.is_now || bag.size() == 0) return extremes_.variables[leaf.id];
    return Interval::point(leaf.op == Operator::smallest ? bag.range().low : bag.range().high);
  }
  if (!view.is_now) return {0, max_values};
  if (leaf.op == Operator::size) return Interval::point(bag.size());
  const Interval counted = of(leaf.operands[0], view);
  return counted.is_point() ? Interval::point(bag.count_of(counted.low)) : Interval{0, bag.size()};
}

Interval IntervalAnalysis::of_previous(const Expression& leaf, View view) const {
  const std::optional<std::int64_t> previous = state_.totals().previous[leaf.id];
  if (view.is_now && previous) return Interval::point(*previous);
  Interval values = of(leaf.operands[0], view);
  if (view.is_now) return values;
  for (const Id source : syntax_.prev_slots[leaf.id].sources)
    values = hull(values, of_unknown(source, {}));
  return values;
}

// What a term adds in all the turns of its loops from `depth` inwards.
Interval IntervalAnalysis::of_turns(const Term& term, std::size_t depth, Id first_unknown) const {
  const View view{first_unknown, false, now().depth};
  Interval total = of(term.values[0], view);
  if (term.branch && *term.branch >= first_unknown) total = hull(total, Interval::point(0));
  for (; depth < term.loops.size(); ++depth) {
    const Loop& loop = syntax_.loops[term.loops[depth]];
    const Interval span = apply(Operator::subtract, of(loop.last, view), of(loop.first, view));
    total = times(total, apply(Operator::max, plus(span, Interval::point(1)), Interval::point(0)));
  }
  return total;
}

// What the sum will be at its end.
Interval IntervalAnalysis::of_sum(Id sum) const {
  Interval total = Interval::point(state_.totals().sums[sum].saturated());
  if (syntax_.sums[sum].counts_repeats) return {total.low, Interval::endless};
  for (const Id id : syntax_.sums[sum].terms) {
    const Term& term = syntax_.terms[id];
    if (term.is_stale) return {};
    std::size_t depth = 0;
    for (; depth < term.loops.size(); ++depth) {
      const Id loop = term.loops[depth];
      const std::optional<std::int64_t> turns = state_.turns_left[loop];
      if (!turns) break;
      if (*turns == 0) continue;
      total = plus(total, times(of_turns(term, depth + 1, syntax_.loops[loop].first_inside),
                                Interval::point(*turns)));
    }
    if (term.trigger == variable_) {
      total = plus(total, of(term.values[0], now()));
    } else if (term.trigger > variable_) {
      total = plus(total, of_turns(term, depth, now().first_unknown));
    }
  }
  return total;
}

}  // namespace clove::shape
