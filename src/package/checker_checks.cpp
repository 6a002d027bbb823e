#include "package/checker_checks.hpp"

#include "judge/checker_trial.hpp"
#include "os/interrupt.hpp"
#include "text/error.hpp"
#include "text/split.hpp"

namespace clove::package {
namespace {

// Only then does one output decide. Any message may be right in a first pass, and after an
// interactor the checker reads that one's file.
bool checker_decides_alone(const judge::Rules& rules) {
  return rules.checker && !rules.interactor && rules.most_passes == 1;
}

// Where the answer is blank, so may a right output be.
judge::Case case_for_trial(const std::vector<judge::Test>& tests) {
  for (const judge::Test& test : tests) {
    judge::Case loaded = test.load();
    if (!text::trimmed(loaded.answer.value_or("")).empty()) return loaded;
  }
  return tests.front().load();
}

// Nothing if the checker rejects the output, or breaks on it.
std::optional<judge::Ruling> acceptance(const judge::Checker& checker, run::Runner& runner,
                                        const judge::Case& test, std::string_view output) {
  try {
    judge::Ruling ruling = checker(runner, test, output);
    if (!ruling.fault) return ruling;
  } catch (const text::Error&) {
    os::throw_if_interrupted();
  }
  return std::nullopt;
}

// A checker that gives points may accept everything, and tell outputs apart by their scores.
judge::Checker rejecting_other_scores(const judge::Checker& checker, const judge::Ruling& right) {
  return [=](run::Runner& runner, const judge::Case& test, std::string_view output) {
    judge::Ruling ruling = checker(runner, test, output);
    if (ruling.score != right.score || ruling.score_multiplier != right.score_multiplier)
      ruling.fault = "another score than the answer's";
    return ruling;
  };
}

bool needs_final_newline(const judge::Checker& checker, const judge::Case& test) {
  const std::string answer = test.answer.value_or("");
  const std::string bare = answer.substr(0, answer.find_last_not_of('\n') + 1);
  run::Runner runner;
  return !bare.empty() && acceptance(checker, runner, test, bare + '\n') &&
         !acceptance(checker, runner, test, bare);
}

}  // namespace

judge::Rejection checker_flaw(const judge::Problem& problem) {
  if (!checker_decides_alone(problem.rules)) return std::nullopt;
  run::Runner runner;
  const judge::Case test = case_for_trial(problem.tests);
  judge::Checker checker = problem.rules.checker;
  if (problem.scoring) {
    if (const auto right = acceptance(checker, runner, test, test.answer.value_or("")))
      checker = rejecting_other_scores(checker, *right);
  }
  return judge::try_checker(checker, runner, test).flaw;
}

void verify_checker(const judge::Problem& problem, const std::string& name,
                    Verification& verification) {
  if (!checker_decides_alone(problem.rules)) return;
  if (const judge::Rejection flaw = checker_flaw(problem))
    verification.validators.push_back({name, Status::failed, "it " + *flaw});
  else if (needs_final_newline(problem.rules.checker, case_for_trial(problem.tests)))
    verification.warnings.push_back(name + " rejects a right output that lacks its final newline");
}

}  // namespace clove::package
