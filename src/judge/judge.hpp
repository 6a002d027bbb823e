// Running a solution on a list of tests.
#pragma once

#include "judge/suite.hpp"

namespace clove::judge {

struct Test {
  std::string name;
  std::function<Outcome(run::Runner&)> run;
};

// The arguments must outlive the tests.
std::vector<Test> tests_of(const std::vector<TestCase>& suite, const run::Program& solution,
                           const run::Limits& limits, const Checker& checker);

// Says whether to go on.
using OnOutcome = std::function<bool(std::size_t index, Outcome)>;

// Runs `jobs` tests at once, and reports them in order. A time near the limit is measured again
// with nothing else running.
void run_tests(const std::vector<Test>& tests, int jobs, const run::Limits& limits,
               const OnOutcome& report);

}  // namespace clove::judge
