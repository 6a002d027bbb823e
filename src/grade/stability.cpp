#include "grade/stability.hpp"

#include <algorithm>

#include "judge/case_runner.hpp"

namespace clove::grade {

std::optional<std::string> changed_verdict(const judge::Problem& problem,
                                           const judge::Solution& solution,
                                           const judge::Judgement& judgement,
                                           judge::Machine& machine) {
  // A verdict that is decided by a coin survives ten rounds once in a thousand times.
  constexpr std::size_t most_rounds = 10;
  constexpr double most_seconds = 0.25;

  // Time-outs are the fair timer's to settle.
  std::vector<judge::TestResult> results = judgement.tests;
  std::erase_if(results, [](auto& result) { return result.verdict == judge::Verdict::TLE; });
  std::stable_partition(results.begin(), results.end(),
                        [](auto& result) { return result.verdict != judge::Verdict::AC; });

  judge::CaseRunner runner(problem.rules, solution);
  double seconds = 0;
  for (std::size_t run = 0; run < most_rounds * results.size() && seconds < most_seconds; ++run) {
    const judge::TestResult& before = results[run % results.size()];
    const judge::Case test = problem.tests[before.index].load();
    const std::shared_lock beside_others = machine.share();
    const judge::Outcome again = runner.run_case(test);
    if (again.verdict != before.verdict && again.verdict != judge::Verdict::TLE) {
      return fmt::format("test {} got {}, and then {}", text::printable(before.name),
                         name_of(before.verdict), name_of(again.verdict));
    }
    seconds += again.run.seconds + 0.001;  // a start has its own cost
  }
  return std::nullopt;
}

}  // namespace clove::grade
