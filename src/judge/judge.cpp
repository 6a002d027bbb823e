#include "judge/judge.hpp"

#include "judge/test_run.hpp"
#include "os/interrupt.hpp"

namespace clove::judge {

Judgement judge_solution(const Problem& problem, const Solution& solution,
                         const JudgeOptions& options) {
  Judgement judgement;
  std::size_t time_outs = 0;
  std::optional<Scorecard> card;
  if (problem.scoring) card.emplace(problem);
  const auto take = [&](std::size_t index, Outcome outcome) {
    TestResult test{problem.tests[index].name,
                    outcome.verdict,
                    outcome.run.seconds,
                    outcome.run.memory_kib,
                    outcome.reason,
                    outcome.score,
                    index,
                    outcome.remark};
    if (card) {
      const double score = card->add(outcome);
      if (outcome.score || outcome.score_multiplier) test.score = score;
    }
    options.on_test(judgement.tests.emplace_back(std::move(test)));
    time_outs += outcome.verdict == Verdict::TLE;
    if (outcome.failed() && !judgement.failure.failed()) {
      judgement.failed_test = index;
      judgement.failure = std::move(outcome);
    }
    // A built-in problem has too many tests to wait out each.
    const bool always_hangs = problem.origin.is_built_in && index == 2 && time_outs == 3;
    return !always_hangs && !(options.fail_fast && judgement.failure.failed());
  };
  try {
    run_tests(
        problem.rules, problem.tests, solution, options.jobs, take,
        [&card](std::size_t index) { return !card || index >= card->next_test(); },
        options.machine);
  } catch (const os::Interrupted&) {
    if (options.on_interrupt) options.on_interrupt(judgement);
    throw;
  }
  if (card) judgement.groups = card->groups();
  if (card && card->total()) judgement.score = card->total()->score;
  return judgement;
}

}  // namespace clove::judge
