#include "cli/commands/commands.hpp"
#include "cli/parameters.hpp"
#include "cli/terminal.hpp"

namespace clove::cli {
namespace {

Details describe_validate() {
  return {{problem_parameter(Purpose::generate), optional_input_parameter()},
          {"clove validate mountain examples/mountain/1.in"}};
}

ExitCode run_validate(const Arguments& arguments) {
  const auto source = problem_of(arguments, Purpose::generate).inputs;
  auto [name, bytes] = input_stream(arguments);
  numbers::TokenReader reader(name, bytes, numbers::Spacing::exact);
  try {
    source->recognise(reader);
  } catch (const text::FormatError& error) {
    print(fmt::format("not valid: {}\n", error.what()));
    return verdict_against;
  }
  print("valid\n");
  return done;
}

}  // namespace

const Command validate_command{"validate", "hold an input to the exact layout and limits",
                               describe_validate, run_validate};

}  // namespace clove::cli
