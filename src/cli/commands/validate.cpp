#include "cli/commands/commands.hpp"
#include "cli/problem_argument.hpp"
#include "cli/terminal.hpp"

namespace clove::cli {
namespace {

Details details() {
  return {{problem_parameter("a .shape file"), optional_input_parameter()},
          {"clove validate mountain examples/mountain/1.in"}};
}

ExitCode execute(const Arguments& arguments) {
  const auto source = input_source(arguments);
  auto [name, bytes] = input_stream(arguments);
  text::TokenReader reader(name, bytes, text::Spacing::exact);
  try {
    source->recognise(reader);
  } catch (const text::FormatError& error) {
    print(text::concat("not valid: ", error.what(), '\n'));
    return verdict_against;
  }
  print("valid\n");
  return done;
}

}  // namespace

const Command validate_command{"validate", "hold an input to the exact layout and limits", details,
                               execute};

}  // namespace clove::cli
