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

bool needs_final_newline(const judge::Checker& checker, const judge::Case& test) {
  const std::string answer = test.answer.value_or("");
  run::Runner runner;
  const auto accepts = [&](std::string_view output) {
    try {
      return !checker(runner, test, output).fault;
    } catch (const text::Error&) {
      os::throw_if_interrupted();
      return false;
    }
  };
  const std::string bare = answer.substr(0, answer.find_last_not_of('\n') + 1);
  return !bare.empty() && accepts(bare + '\n') && !accepts(bare);
}

}  // namespace

judge::Rejection checker_flaw(const judge::Problem& problem) {
  if (!checker_decides_alone(problem.rules)) return std::nullopt;
  run::Runner runner;
  return judge::try_checker(problem.rules.checker, runner, case_for_trial(problem.tests)).flaw;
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
