#include "cli/commands/commands.hpp"
#include "cli/parameters.hpp"
#include "cli/terminal.hpp"
#include "text/embedded.hpp"

namespace clove::cli {
namespace {

Details describe_source() { return {{problem_parameter()}, {"clove source booths > booths.cpp"}}; }

ExitCode run_source(const Arguments& arguments) {
  print(text::single_file_source(builtin_of(arguments).file("programs/solution.cpp")));
  return done;
}

}  // namespace

const Command source_command{"source", "print a single-file C++17 solution, ready to submit",
                             describe_source, run_source};

}  // namespace clove::cli
