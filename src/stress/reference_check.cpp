#include "stress/reference_check.hpp"

#include <algorithm>

#include "stress/causes/near_misses.hpp"
#include "stress/strategies/given_inputs.hpp"

namespace clove::stress {
namespace {

// A reference is more often right in a way that the comparison does not know than it is wrong.
std::string advice_on(const Problem& problem, const Trial& trial) {
  if (!compares_tokens(problem, trial)) return {};
  const std::optional<Cause> cause = near_miss_in(problem, trial);
  return "\nhint: " + (cause ? cause->message
                             : "if several answers are right, give a --checker; if not, mend the "
                               "reference");
}

[[noreturn]] void refuse_reference(const Problem& problem, std::string_view test,
                                   const Trial& trial, const run::Limits& limits) {
  const judge::Outcome& outcome = trial.outcome;
  const std::string errors = run::tail_of(outcome.run.errors);
  throw text::Error(fmt::format(
      "the reference {} fails the test {}: {}{}{}{}",
      text::printable(problem.oracle.reference->name), text::printable(test),
      outcome.verdict == Verdict::WA ? outcome.reason
                                     : "it " + run::describe_ending(outcome.run, limits),
      errors.empty() ? "" : "\n", errors, advice_on(problem, trial)));
}

}  // namespace

ReferenceCheck check_reference(const Matchup& matchup, double seconds,
                               const text::Observer& observer) {
  const Problem& problem = matchup.problem;
  if (!problem.oracle.reference) return {};
  const std::vector<std::size_t> tests = tests_by_size(problem);
  if (tests.empty()) return {};
  const HostStopwatch stopwatch(matchup.host);
  const Solution reference{*problem.oracle.reference};
  TrialRunner trials(matchup.with(reference));
  run::Limits limits = judge::helper_limits_beside(problem.rules.limits);
  limits.seconds = std::min(limits.seconds, std::max(seconds, problem.rules.limits.seconds));
  ReferenceCheck check{.left = problem.tests.size()};
  for (const std::size_t number : tests) {
    const judge::Test& test = problem.tests[number];
    observer.progress([&] { return "checking the reference on " + test.name; });
    const Trial trial = trials.try_test(test.load(), {.limits = limits});
    if (trial.outcome.run.timed_out()) break;
    if (trial.outcome.failed()) refuse_reference(problem, test.name, trial, limits);
    ++check.passed;
    --check.left;
    if (stopwatch.seconds() > seconds) break;
  }
  return check;
}

}  // namespace clove::stress
