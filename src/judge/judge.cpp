#include "judge/judge.hpp"

#include "judge/test_run.hpp"

namespace clove::judge {

Judgement judge_solution(const Problem& problem, const Solution& solution,
                         const JudgeOptions& options) {
  Judgement judgement;
  std::size_t time_outs = 0;
  run_tests(problem, solution, options.jobs, [&](std::size_t index, Outcome outcome) {
    judgement.tests.push_back({problem.tests[index].name, outcome.verdict, outcome.run.seconds,
                               outcome.run.memory_kib, outcome.reason});
    options.on_test(judgement.tests.back());
    time_outs += outcome.verdict == Verdict::TLE;
    if (outcome.failed() && !judgement.failure.failed()) {
      judgement.failed_test = index;
      judgement.failure = std::move(outcome);
    }
    const bool always_hangs = problem.gives_up_on_hangs && index == 2 && time_outs == 3;
    return !always_hangs && !(options.fail_fast && judgement.failure.failed());
  });
  return judgement;
}

}  // namespace clove::judge
