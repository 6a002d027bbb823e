#include <unistd.h>

#include "cli/commands/commands.hpp"
#include "cli/failure_report.hpp"
#include "cli/problem_argument.hpp"
#include "cli/terminal.hpp"
#include "cli/testing_options.hpp"
#include "os/interrupt.hpp"

namespace clove::cli {
namespace {

Details describe_run() {
  return {with_running_options({solution_parameter(), optional_input_parameter()}),
          {"clove run examples/booths/wrong/no_newcomer_rule.cpp examples/booths/1.in"}};
}

ExitCode run_run(const Arguments& arguments) {
  const run::Limits limits = limits_of(arguments);
  const text::Stream stream = input_stream(arguments);
  os::catch_interrupts();
  try {
    const run::Program solution = build_solution(arguments);
    // All of it first: somebody who types the input, or a slow pipe, must not use up the wall time.
    if (arguments.text("INPUT", "-") == "-" && isatty(STDIN_FILENO) != 0)
      print_note("Type the input, then Ctrl-D.\n");
    const std::string input = text::read_all(stream);
    const judge::Outcome outcome = judge::outcome_of(
        run::Runner().run(solution, limits, {.input = input, .errors_kept = SIZE_MAX}), limits,
        [](std::string_view) { return std::nullopt; });
    const run::Result& result = outcome.run;
    print(isatty(STDOUT_FILENO) != 0 ? text::printable(result.output, "\n\r\t") : result.output);
    print_note(text::printable(result.errors, "\n\r\t"));
    if (!result.errors.empty() && !result.errors.ends_with('\n')) print_note("\n");
    if (outcome.failed())
      print_note(fmt::format("{}: {}\n", name_of(outcome.verdict), outcome.reason));
    print_note(fmt::format("{}, {}\n", run::seconds_text(result.seconds),
                           mebibytes_text(result.memory_kib)));
    return outcome.failed() ? verdict_against : done;
  } catch (const run::CompileError& error) {
    print_note(fmt::format("CE: {}\n", error.what()));
    return verdict_against;
  }
}

}  // namespace

const Command run_command{"run", "compile a solution and run it once", describe_run, run_run};

}  // namespace clove::cli
