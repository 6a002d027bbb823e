#include "shape/generating/tallies.hpp"

#include <algorithm>

#include "shape/analysis/interval_analysis.hpp"

namespace clove::shape {
namespace {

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
  Wide wanted = limit.low + (tally.op == Operator::greater ? 1
                             : tally.op == Operator::less  ? -1
                                                           : 0);
  if (tally.term) {
    const Term& term = state.syntax().terms[*tally.term];
    wanted -= state.totals().sums[term.sum].saturated();
    for (const Id loop : term.loops)
      lists = std::min<Wide>(lists * (state.turns_left[loop].value_or(0) + 1), max_values);
  }
  const Wide suggested = lists * std::ranges::count(values, value);
  const bool is_upper = tally.op == Operator::less || tally.op == Operator::at_most;
  if (tally.op == Operator::unequal ||
      (tally.op != Operator::equal && (suggested <= wanted) == is_upper))
    return std::nullopt;
  const auto places = static_cast<std::int64_t>(lists * std::ssize(values));
  return Quota{value, static_cast<std::int64_t>(std::clamp<Wide>(wanted, 0, places)), places};
}

}  // namespace

void spread_tallies(const Analysis& analysis, const State& state, const Sequence& item,
                    choice::Range range, std::vector<std::int64_t>& values,
                    choice::Random& random) {
  if (item.sorted || item.distinct || item.balanced) return;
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
