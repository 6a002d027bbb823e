#include "stress/reference_check.hpp"

#include "os/stopwatch.hpp"
#include "stress/strategies/strategies.hpp"

namespace clove::stress {

ReferenceCheck check_reference(const Problem& problem, double seconds,
                               const text::Observer& observer) {
  const std::vector<std::size_t> tests = tests_by_size(problem);
  if (!problem.oracle.reference || tests.empty()) return {};
  const os::Stopwatch stopwatch;
  const Solution reference{*problem.oracle.reference};
  judge::CaseRunner runner(problem.rules, reference);
  runner.limits = judge::helper_limits_beside(problem.rules.limits);
  runner.limits.seconds =
      std::min(runner.limits.seconds, std::max(seconds, problem.rules.limits.seconds));
  ReferenceCheck check{.left = problem.tests.size()};
  for (const std::size_t number : tests) {
    const judge::Test& test = problem.tests[number];
    observer.progress([&] { return "checking the reference on " + test.name; });
    const judge::Outcome outcome = runner.run_case(test.load());
    if (outcome.run.timed_out()) break;
    if (outcome.failed()) {
      const std::string errors = run::tail_of(outcome.run.errors);
      throw text::Error(fmt::format(
          "the reference {} fails the test {}: {}{}{}",
          text::printable(problem.oracle.reference->name), text::printable(test.name),
          outcome.verdict == Verdict::WA ? outcome.reason
                                         : "it " + run::describe_ending(outcome.run, runner.limits),
          errors.empty() ? "" : "\n", errors));
    }
    ++check.passed;
    --check.left;
    if (stopwatch.seconds() > seconds) break;
  }
  return check;
}

}  // namespace clove::stress
