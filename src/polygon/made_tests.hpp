// Making the inputs and answers that a package only describes. They are kept in the build cache,
// and nothing is written into the package.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/case.hpp"
#include "judge/judge_program.hpp"
#include "polygon/package.hpp"
#include "text/error.hpp"

namespace clove::polygon {

// The validator refuses a generated input, or the main solution fails on one.
class BadTest : public text::Error {
 public:
  BadTest(const Package& package, const Path& program, const std::string& why)
      : text::Error(package.shown(package.root() / program) + ": " + why),
        finder(program),
        complaint(why) {}

  Path finder;  // that validator or solution
  std::string complaint;
};

// Some or all of the package's tests, each with an answer and named by the path of its input. Call
// it once for a package, which must outlive the tests.
std::vector<judge::Test> complete_tests(const Package& package,
                                        const std::vector<DescribedTest>& tests,
                                        const std::optional<judge::JudgeProgram>& interactor,
                                        int jobs, const text::Observer& observer);

}  // namespace clove::polygon
