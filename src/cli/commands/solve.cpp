#include "cli/commands/commands.hpp"
#include "cli/parameters.hpp"
#include "cli/terminal.hpp"

namespace clove::cli {
namespace {

Details describe_solve() {
  return {{problem_parameter(), optional_input_parameter()},
          {"clove solve booths examples/booths/1.in", "echo 1 1 0 2 0 | clove solve mountain"}};
}

ExitCode run_solve(const Arguments& arguments) {
  const builtin::BuiltIn& problem = builtin_of(arguments);
  problem.solve(input_stream(arguments), print);
  return done;
}

}  // namespace

const Command solve_command{"solve", "print the answer to an input", describe_solve, run_solve};

}  // namespace clove::cli
