#include "stress/make_small.hpp"

#include <algorithm>

#include "os/interrupt.hpp"
#include "stress/costs.hpp"

namespace clove::stress {
namespace {

constexpr double seconds_before_searching = 5;
constexpr double seconds_for_small_cases = 3;
constexpr std::uint64_t most_small_cases = 20'000;

bool has_a_long_input(const Failure& failure) {
  return class_of(failure.trial.test.input).is_long();
}

std::optional<Failure> small_failure_like(const Failure& large, const Matchup& matchup,
                                          const ShrinkOptions& options, SearchOptions bounds,
                                          const text::Observer& observer) {
  bounds.size = Size::small;
  bounds.cases = most_small_cases;
  bounds.seconds = std::min(bounds.seconds.value_or(1e9) / 2, seconds_for_small_cases);
  bounds.first_input.reset();
  std::optional<Failure> small;
  try {
    small = search(matchup, bounds, observer).failure;
  } catch (const text::Error&) {
    return std::nullopt;  // a helper that fails there must not cost the failure in hand
  }
  // A failure under a wider guess is the likelier to be a false alarm.
  const bool will_do =
      small && small->repeats && small->shape.text == large.shape.text &&
      (!options.keeps_verdict || small->trial.outcome.verdict == large.trial.outcome.verdict);
  return will_do ? small : std::nullopt;
}

}  // namespace

ShrinkStats make_small(Failure& failure, const Matchup& matchup, ShrinkOptions options,
                       const SearchOptions& bounds, const text::Observer& observer) {
  if (!has_a_long_input(failure) || !failure.can_be_shrunk() || bounds.size != Size::any)
    return minimise(failure, matchup, options, observer);
  ShrinkOptions brief = options;
  brief.seconds = seconds_before_searching;
  ShrinkStats stats = minimise(failure, matchup, brief, observer);
  if (!failure.repeats || stats.is_sanitized || os::interrupted()) return stats;

  const Verdict verdict = failure.trial.outcome.verdict;
  const std::size_t bytes = failure.trial.test.input.size();
  std::optional<Failure> small;
  if (has_a_long_input(failure))
    small = small_failure_like(failure, matchup, options, bounds, observer);
  // A time-out has had all its time already.
  if (!small && (stats.finished || takes_a_whole_limit(verdict))) return stats;
  options.seconds -= seconds_before_searching;
  ShrinkStats last = minimise(small ? *small : failure, matchup, options, observer);
  if (small) {
    if (!small->repeats || small->trial.test.input.size() >= bytes) return stats;
    failure = std::move(*small);
    if (failure.trial.outcome.verdict != verdict) last.other_failure = {verdict, bytes};
  }
  last.size_before = stats.size_before;
  last.runs += stats.runs;
  return last;
}

}  // namespace clove::stress
