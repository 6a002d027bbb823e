#include "shape/generating/advice.hpp"

#include <algorithm>

#include "shape/analysis/interval_analysis.hpp"
#include "shape/generating/tallies.hpp"

namespace clove::shape {

using choice::Range;
using choice::Scale;

std::int64_t Advice::number(Id variable, Range range, Moment now) {
  const bool is_size = analysis_.sizes[variable].is_size && !analysis_.pacing[variable].pace;
  return is_size ? size(variable, range, now) : value(variable, range, now);
}

// Goes only so far from the start of its range that later turns have room.
std::int64_t Advice::paced(Id variable, const Pace& pace, Range range) {
  const IntervalAnalysis intervals(state_, analysis_.extremes, variable, {range.low, range.high});
  const Wide turns = state_.turns_left[syntax_.variables[variable].loops.back()].value_or(0);
  Wide slack = range.span();
  for (const Expression& step : pace.steps)
    slack -= std::clamp<Wide>(intervals.later(step).low, 0, INT64_MAX) * turns;
  // Twice its share at the most, so about its share on average.
  const Wide stride = std::min(slack, 2 * slack / ((turns + 1) * std::ssize(pace.steps)));
  const std::int64_t step =
      suggest_.value({0, static_cast<std::int64_t>(std::clamp<Wide>(stride, 0, INT64_MAX))});
  return pace.rises ? range.low + step : range.high - step;
}

std::int64_t Advice::value(Id variable, Range range, Moment now, std::optional<std::size_t> style) {
  if (const std::optional<Pace>& pace = analysis_.pacing[variable].pace)
    return paced(variable, *pace, range);
  if (analysis_.sizes[variable].bounds_size && now.aim == Scale::unlimited) return range.high;
  const auto within = [&](Range part) {
    if (const auto value = suggest_.from_family(part, now.turn.value_or(Turn{}))) return *value;
    return style ? suggest_.in_style(*style, part) : suggest_.value(part);
  };
  if (syntax_.variables[variable].alternatives.empty()) return within(range);
  const ValueSet allowed = state_.values_of(variable);
  return suggest_.among(allowed, within(allowed.packed_range()));
}

// Under a limit on a sum, the first turns take all that they can and leave the rest tiny. Where
// that has failed, as it does for distinct words, the turns share what is left.
std::optional<std::int64_t> Advice::even_share(Id size, Range range) {
  const Constraints& constraints = analysis_.constraints[size];
  const std::vector<Id>& loops = syntax_.variables[size].loops;
  if (!suggest_.retries_largest() || !constraints.feeds_limited_sum || loops.empty())
    return std::nullopt;
  const std::int64_t low = std::clamp<std::int64_t>(range.low, 0, max_values);
  const std::int64_t most =
      steering_.nearest(constraints.guards, size, {low, max_values}, max_values)
          .value_or(max_values);
  if (most == max_values) return std::nullopt;
  const std::int64_t later_turns = state_.turns_left[loops.back()].value_or(0);
  return range.clamp(low + (most - low + later_turns) / (later_turns + 1));
}

std::int64_t Advice::size(Id variable, Range range, Moment now) {
  using choice::Tests;
  if (const std::optional<std::int64_t> share = even_share(variable, range)) return *share;
  const SizeRole& role = analysis_.sizes[variable];
  const Constraints& constraints = analysis_.constraints[variable];
  // The aim is halved until they fit, so there will be at least half as many as can be.
  if (constraints.counts_distinct_turns && suggest_.retries_largest()) return range.clamp(now.aim);
  Tests plan = role.counts_tests && !now.turn ? suggest_.tests() : Tests::any;
  // Under a limit on a sum, the largest input may be many tests, or as few as can reach it.
  if (plan == Tests::any && now.aim == Scale::unlimited && !constraints.sum_limit_guards.empty() &&
      !constraints.counts_distinct_turns && choices_.random().one_in(2))
    plan = Tests::fewest;
  if (plan == Tests::any) return suggest_.size(role, constraints.shares_limit, range, now.aim);
  if (plan == Tests::many_tiny) return range.clamp(300);
  if (plan != Tests::fewest) return range.high;
  const Range some{range.clamp(1), range.high};
  return steering_.nearest(constraints.sum_limit_guards, variable, some, some.low)
      .value_or(range.high);
}

std::int64_t Advice::length(const Match& item, Range lengths, std::int64_t aim) {
  constexpr std::int64_t length_without_limit = 1000;
  // Even in the largest input, short words such as /-?[0-9]/ should vary.
  const bool is_short = aim == Scale::unlimited && lengths.span() < 4;
  std::int64_t length =
      choices_.random().length(lengths, is_short ? lengths.high : std::max(aim, lengths.low + 2));
  if (const Variable& variable = syntax_.variables[item.variable]; !variable.is_list()) {
    const Id own = variable.length;
    length = even_share(own, lengths).value_or(length);
    length =
        steering_.nearest(analysis_.constraints[own].guards, own, lengths, length).value_or(length);
  }
  if (length < max_values) return length;
  choices_.shortfall.size =
      fmt::format("{}: this pattern has no longest word, so it gets {} letters",
                  syntax_.place_of(item.at), length_without_limit);
  return lengths.clamp(length_without_limit);
}

bool Advice::has_fixed_range(const Sequence& item) const {
  const Variable& variable = syntax_.variables[item.variable];
  const std::optional<Id> index = syntax_.loops[item.counting.loop].index;
  return !analysis_.pacing[item.variable].moves &&
         !(index && std::max(variable.low.last_variable(), variable.high.last_variable()) == index);
}

std::vector<std::int64_t> Advice::sequence(const Sequence& item, std::int64_t count, Range range) {
  const Variable& variable = syntax_.variables[item.variable];
  const Loop& loop = syntax_.loops[item.counting.loop];
  const std::optional<ValueSet> allowed =
      variable.alternatives.empty() ? std::nullopt : std::optional(state_.values_of(item.variable));
  const Range packed = allowed ? allowed->packed_range() : range;
  if (item.distinct && packed.span() < static_cast<std::uint64_t>(count - 1)) {
    throw ShapeError{
        item.at, fmt::format("{} distinct values are wanted, but the range has only {}{}", count,
                             packed.span() + 1,
                             state_.circumstances({&loop.last, &variable.low, &variable.high}))};
  }
  std::vector<std::int64_t> values = suggest_.sequence(item, count, packed);
  if (allowed) {
    for (std::int64_t& value : values)
      value =
          item.sorted || item.distinct ? allowed->unpacked(value) : suggest_.among(*allowed, value);
  }
  spread_tallies(analysis_, state_, item, range, values, choices_.random());
  return values;
}

}  // namespace clove::shape
