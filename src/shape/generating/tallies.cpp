#include "shape/generating/tallies.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "shape/analysis/interval_analysis.hpp"

namespace clove::shape {
namespace {

bool is_upper_limit(Operator op) { return op == Operator::less || op == Operator::at_most; }

// The count that only just keeps `count op limit`.
Wide wanted_by(Operator op, Wide limit) {
  return limit + (op == Operator::greater ? 1 : op == Operator::less ? -1 : 0);
}

// How many more times a value should come, among how many places.
struct Quota {
  std::int64_t value;
  std::int64_t wanted;
  std::int64_t places;
};

// Nothing if the suggested values keep the limit as they are, or if it is not known yet.
std::optional<Quota> quota_of(const Analysis& analysis, const State& state, const Sequence& item,
                              const Tally& tally, const std::vector<std::int64_t>& values) {
  const IntervalAnalysis intervals(state, analysis.extremes, item.variable, {});
  const Interval counted = intervals.later(tally.counted);
  const Interval limit = intervals.later(tally.limit);
  if (!counted.is_point() || !counted.fits_64_bits() || !limit.is_point()) return std::nullopt;
  auto value = static_cast<std::int64_t>(counted.low);
  if (item.is_word())
    value = static_cast<std::int64_t>(item.alphabet.find(static_cast<char>(value)));

  Wide lists = 1;  // this one and those to come, which are taken to be like it
  Wide wanted = wanted_by(tally.op, limit.low);
  if (tally.term) {
    const Term& term = state.syntax().terms[*tally.term];
    wanted -= state.totals().sums[term.sum].saturated();
    for (const Id loop : term.loops)
      lists = std::min<Wide>(lists * (state.turns_left[loop].value_or(0) + 1), max_values);
  }
  const Wide suggested = lists * std::ranges::count(values, value);
  if (tally.op == Operator::unequal ||
      (tally.op != Operator::equal && (suggested <= wanted) == is_upper_limit(tally.op)))
    return std::nullopt;
  const auto places = static_cast<std::int64_t>(lists * std::ssize(values));
  return Quota{value, static_cast<std::int64_t>(std::clamp<Wide>(wanted, 0, places)), places};
}

// How often each value may come, by the tallies that hold for each index of a loop.
std::map<std::int64_t, choice::Range> counts_by_value(const Analysis& analysis, const State& state,
                                                      Id list, choice::Range range) {
  IntervalAnalysis intervals(state, analysis.extremes, list, {});
  std::map<std::int64_t, choice::Range> counts;
  for (const Tally& tally : analysis.constraints[list].tallies) {
    if (!tally.loop || tally.op == Operator::unequal) continue;
    const Loop& loop = analysis.syntax.loops[*tally.loop];
    const Wide first = intervals.later(loop.first).high;
    const Wide last = intervals.later(loop.last).low;
    for (Wide index = first; index <= last && last - first < max_values; ++index) {
      const Interval value = intervals.later_in_turn(tally.counted, loop, index);
      const Interval limit = intervals.later_in_turn(tally.limit, loop, index);
      if (!value.is_point() || value.low < range.low || value.low > range.high || !limit.is_point())
        continue;
      const auto times = static_cast<std::int64_t>(
          std::clamp<Wide>(wanted_by(tally.op, limit.low), 0, max_values));
      choice::Range& allowed =
          counts.try_emplace(static_cast<std::int64_t>(value.low), choice::Range{0, max_values})
              .first->second;
      if (!is_upper_limit(tally.op)) allowed.low = std::max(allowed.low, times);
      if (is_upper_limit(tally.op) || tally.op == Operator::equal)
        allowed.high = std::min(allowed.high, times);
    }
  }
  return counts;
}

// For "every value appears" and "none more than twice". The other places keep their values if they
// can.
void fit_counts(const std::map<std::int64_t, choice::Range>& counts,
                std::vector<std::int64_t>& values, choice::Random& random) {
  std::vector<std::size_t> places(values.size());
  std::iota(places.begin(), places.end(), 0);
  random.shuffle(places);
  std::map<std::int64_t, std::int64_t> room;
  auto place = places.begin();
  for (const auto& [value, allowed] : counts) {
    for (std::int64_t left = allowed.low; left > 0 && place != places.end(); --left)
      values[*place++] = value;
    room[value] = allowed.high - allowed.low;
  }
  for (auto spare = room.begin(); place != places.end(); ++place) {
    auto own = room.find(values[*place]);
    if (own == room.end()) continue;
    while (spare != room.end() && spare->second <= 0) ++spare;
    if (own->second <= 0 && spare != room.end()) own = spare;
    values[*place] = own->first;
    --own->second;
  }
}

}  // namespace

void spread_tallies(const Analysis& analysis, const State& state, const Sequence& item,
                    choice::Range range, std::vector<std::int64_t>& values,
                    choice::Random& random) {
  if (item.distinct || item.balanced) return;
  if (const auto counts = counts_by_value(analysis, state, item.variable, range);
      !counts.empty() && !item.is_word()) {
    fit_counts(counts, values, random);
    if (item.sorted) std::ranges::sort(values);
    return;
  }
  if (item.sorted) return;
  std::vector<Quota> quotas;
  for (const Tally& tally : analysis.constraints[item.variable].tallies) {
    const std::optional<Quota> quota = quota_of(analysis, state, item, tally, values);
    if (quota && range.clamp(quota->value) == quota->value) quotas.push_back(*quota);
  }
  if (quotas.empty()) return;
  const auto is_limited = [&quotas](std::int64_t value) {
    return std::ranges::find(quotas, value, &Quota::value) != quotas.end();
  };
  std::int64_t places = std::ranges::max(quotas, {}, &Quota::places).places;
  for (std::int64_t& value : values) {
    for (int tries = 0; tries < 16 && is_limited(value); ++tries) value = random.uniform(range);
    // Each place is as likely as any other: Knuth's selection sampling.
    std::int64_t ticket = random.uniform({0, --places});
    for (Quota& quota : quotas) {
      if ((ticket -= quota.wanted) >= 0) continue;
      value = quota.value;
      --quota.wanted;
      break;
    }
  }
}

}  // namespace clove::shape
