#include "cli/commands/commands.hpp"
#include "cli/problem_argument.hpp"
#include "cli/terminal.hpp"
#include "problems/statement.hpp"

namespace clove::cli {
namespace {

Details details() { return {{problem_parameter()}, {"clove show booths"}}; }

ExitCode execute(const Arguments& arguments) {
  print(problems::plain_statement(built_in_problem(arguments)));
  return done;
}

}  // namespace

const Command show_command{"show", "print a problem's statement, limits and samples", details,
                           execute};

}  // namespace clove::cli
