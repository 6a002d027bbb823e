#include "grade/example.hpp"

#include "judge/case_runner.hpp"
#include "stress/causes/experiments.hpp"

namespace clove::grade {

namespace {

// The other experiments need a shape, or advise whoever chose the options.
constexpr std::array experiments_for_students{stress::look_for_faults, stress::try_wide_integers};

std::vector<stress::Cause> causes_of(const stress::Matchup& matchup,
                                     const stress::Failure& failure) {
  const text::Observer silent;
  stress::BackgroundBuild sanitized(matchup.problem.builder, matchup.solution, silent);
  return find_causes({matchup, failure, sanitized}, silent, experiments_for_students);
}

}  // namespace

Example example_of(const stress::Matchup& matchup, const std::string& name, stress::Trial trial) {
  const stress::Failure failure{std::move(trial)};
  const judge::Case& test = failure.trial.test;
  const judge::Outcome& outcome = failure.trial.outcome;
  const auto cut = [](const std::string& text) { return text::shortened(text, 4000); };
  Example example{name,
                  cut(test.input),
                  std::nullopt,
                  cut(outcome.run.output),
                  run::tail_of(outcome.run.errors),
                  outcome.verdict,
                  outcome.reason,
                  {}};
  if (test.answer) example.expected = cut(*test.answer);
  if (!outcome.remark.empty()) example.causes.push_back(outcome.remark);
  for (const stress::Cause& cause : causes_of(matchup, failure))
    example.causes.push_back((cause.line ? fmt::format("line {}: ", *cause.line) : "") +
                             cause.message);
  return example;
}

Example smallest_failure(const judge::Problem& problem, const judge::Solution& solution,
                         const judge::Judgement& judgement) {
  const judge::Test& first = problem.tests[judgement.failed_test];
  const judge::Test* smallest = &first;
  std::size_t size = first.load().input.size();
  for (const judge::TestResult& result : judgement.tests) {
    const judge::Test& test = problem.tests[result.index];
    if (result.verdict == judge::Verdict::AC || test.load().input.size() >= size) continue;
    smallest = &test;
    size = test.load().input.size();
  }
  // Only the first failure was kept whole.
  if (smallest != &first) {
    const judge::Case test = smallest->load();
    const judge::Outcome outcome = judge::CaseRunner(problem.rules, solution).run_case(test);
    if (outcome.failed()) return example_of({problem, solution}, smallest->name, {test, outcome});
  }
  return example_of({problem, solution}, first.name, {first.load(), judgement.failure});
}

}  // namespace clove::grade
