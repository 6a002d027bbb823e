#include "grade/example.hpp"

#include "judge/case_runner.hpp"

namespace clove::grade {

Example example_of(const std::string& name, const judge::Case& test,
                   const judge::Outcome& outcome) {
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
    if (outcome.failed()) return example_of(smallest->name, test, outcome);
  }
  return example_of(first.name, first.load(), judgement.failure);
}

}  // namespace clove::grade
