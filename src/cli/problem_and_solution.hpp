// PROBLEM and SOLUTION. The solution is compiled at the same time as the problem's own programs.
#pragma once

#include <future>

#include "cli/parameters.hpp"

namespace clove::cli {

class ProblemAndSolution {
 public:
  ProblemAndSolution(const Arguments& arguments, Purpose purpose,
                     std::vector<guess::Sample> more_samples = {});

  [[nodiscard]] const judge::Problem& problem() const { return problem_; }
  // Once. Throws building::CompileError.
  judge::Solution take_solution();

 private:
  Path file_;
  judge::Problem problem_;
  std::future<judge::Solution> solution_;
};

}  // namespace clove::cli
