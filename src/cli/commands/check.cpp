#include "cli/commands/commands.hpp"
#include "cli/parameters.hpp"
#include "cli/terminal.hpp"

namespace clove::cli {
namespace {

Details describe_check() {
  return {{problem_parameter(), file_parameter("INPUT", "the input; - for standard input"),
           file_parameter("OUTPUT", "the answer to check; - for standard input")},
          {"clove check mountain examples/mountain/1.in examples/mountain/1.ans"}};
}

ExitCode run_check(const Arguments& arguments) {
  const builtin::BuiltIn& problem = builtin_of(arguments);
  if (arguments.text("INPUT") == "-" && arguments.text("OUTPUT") == "-") {
    throw text::Error("INPUT and OUTPUT cannot both be standard input");
  }
  text::Stream input = input_stream(arguments);
  const builtin::Rejection fault =
      problem.check(std::move(input), os::open_stream(arguments.text("OUTPUT")));
  print(fault ? fmt::format("wrong answer: {}\n", *fault) : "accepted\n");
  return fault ? verdict_against : done;
}

}  // namespace

const Command check_command{"check", "say whether an answer is right, and if not, why",
                            describe_check, run_check};

}  // namespace clove::cli
