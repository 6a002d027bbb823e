#include <unistd.h>

#include "cli/commands/commands.hpp"
#include "cli/parameters.hpp"
#include "cli/reports/failure_report.hpp"
#include "cli/terminal.hpp"
#include "os/interrupt.hpp"

namespace clove::cli {
namespace {

Details describe_run() {
  return {with_options_for(load::Option::Use::running,
                           {solution_parameter(), optional_input_parameter()}),
          {"clove run examples/booths/wrong/no_newcomer_rule.cpp examples/booths/1.in"}};
}

ExitCode run_run(const Arguments& arguments) {
  const load::Settings settings = load::settings_of(given_options(arguments));
  const run::Limits limits = settings.applied_to({});
  for (const std::string& warning : run::limit_warnings(limits)) warn(warning);
  const text::Stream stream = input_stream(arguments);
  os::catch_interrupts();
  try {
    terminal().progress([] { return "compiling the solution"; });
    const run::Program solution = run::build(arguments.text("SOLUTION"), settings.build);
    // All of it first: somebody who types the input, or a slow pipe, must not use up the wall time.
    if (arguments.text("INPUT", "-") == "-" && isatty(STDIN_FILENO) != 0)
      print_note("Type the input, then Ctrl-D.\n");
    const std::string input = text::read_all(stream);
    const judge::Outcome outcome = judge::outcome_of(
        run::Runner().run(solution, limits, {.input = input, .errors_kept = SIZE_MAX}), limits);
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
