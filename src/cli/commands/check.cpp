#include "cli/commands/commands.hpp"
#include "cli/problem_argument.hpp"
#include "cli/terminal.hpp"

namespace clove::cli {
namespace {

Details details() {
  return {{problem_parameter(), file_parameter("INPUT", "the input; - for standard input"),
           file_parameter("OUTPUT", "the answer to check; - for standard input")},
          {"clove check mountain examples/mountain/1.in examples/mountain/1.ans"}};
}

ExitCode execute(const Arguments& arguments) {
  const problems::Problem& problem = built_in_problem(arguments);
  if (arguments.text("INPUT") == "-" && arguments.text("OUTPUT") == "-") {
    throw text::Error("INPUT and OUTPUT cannot both be standard input");
  }
  text::Stream input = input_stream(arguments);
  const problems::Fault fault =
      problem.check(std::move(input), text::open_stream(arguments.text("OUTPUT")));
  print(fault ? text::concat("wrong answer: ", *fault, '\n') : "accepted\n");
  return fault ? verdict_against : done;
}

}  // namespace

const Command check_command{"check", "say whether an answer is right, and if not, why", details,
                            execute};

}  // namespace clove::cli
