#include "cli/commands/commands.hpp"
#include "cli/parameters.hpp"
#include "cli/terminal.hpp"
#include "judge/validation.hpp"

namespace clove::cli {
namespace {

Details describe_validate() {
  Parameter inputs = optional_input_parameter();
  inputs.help = "files; standard input if absent or -";
  inputs.repeats = true;
  return {with_options_for(load::Option::Use::generating,
                           {problem_parameter(Purpose::validate), inputs}),
          {"clove validate mountain examples/mountain/1.in examples/mountain/2.in"}};
}

ExitCode run_validate(const Arguments& arguments) {
  const judge::Problem problem = problem_of(arguments, Purpose::validate);
  std::vector<std::string> files = arguments.texts("INPUT");
  if (files.empty()) files = {"-"};
  ExitCode code = done;
  std::string report;  // printed only if every file could be read
  for (const std::string& file : files) {
    const text::Stream input = os::open_stream(file);
    if (const judge::Rejection fault = judge::input_fault(problem.inputs, input)) {
      report += fmt::format("not valid: {}\n", *fault);
      code = verdict_against;
    } else {
      report +=
          files.size() == 1 ? "valid\n" : fmt::format("valid: {}\n", text::printable(input.name));
    }
  }
  if (code != done && problem.inputs.is_guessed())
    warn("the shape is only a guess, so it may be the one at fault");
  print(report);
  return code;
}

}  // namespace

const Command validate_command{"validate", "hold an input to the exact layout and limits",
                               describe_validate, run_validate};

}  // namespace clove::cli
