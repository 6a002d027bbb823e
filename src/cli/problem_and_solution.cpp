#include "cli/problem_and_solution.hpp"

#include "cli/terminal.hpp"
#include "text/split.hpp"

namespace clove::cli {

ProblemAndSolution::ProblemAndSolution(const Arguments& arguments, Purpose purpose,
                                       std::vector<guess::Sample> more_samples)
    : file_(arguments.text("SOLUTION")) {
  // With both policies it waits its turn if no thread can be had.
  const std::launch when =
      jobs_of(arguments) > 1 ? std::launch::async | std::launch::deferred : std::launch::deferred;
  const auto start_building = [this, when](const judge::SolutionBuilder& builder) {
    solution_ = std::async(when, builder, file_);
  };
  problem_ = problem_of(arguments, purpose, {std::move(more_samples), start_building});
}

judge::Solution ProblemAndSolution::take_solution() {
  std::error_code missing;
  if (problem_.oracle.reference && fs::equivalent(file_, problem_.oracle.reference->name, missing))
    warn("the solution is the reference itself, so no wrong answer can show");
  terminal().progress([] { return "compiling the solution"; });
  judge::Solution solution = solution_.get();
  if (!solution.program.build_warnings.empty())
    print_note(text::indented(solution.program.build_warnings, ""));
  return solution;
}

}  // namespace clove::cli
