#include <unistd.h>

#include <algorithm>

#include "cli/commands/commands.hpp"
#include "cli/parameters.hpp"
#include "cli/reports/failure_report.hpp"
#include "cli/terminal.hpp"
#include "os/interrupt.hpp"
#include "run/live.hpp"

namespace clove::cli {
namespace {

Details describe_run() {
  return {with_options_for(load::Option::Use::running,
                           {solution_parameter(), optional_input_parameter()}),
          {"clove run examples/booths/wrong/no_newcomer_rule.cpp examples/booths/1.in"}};
}

// Makes a stream safe for a terminal piece by piece, though a piece may end inside a character.
class PrintableStream {
 public:
  explicit PrintableStream(void (*write)(std::string_view)) : write_(write) {}

  void add(std::string_view piece) {
    held_ += piece;
    std::size_t whole = 0;
    while (whole < held_.size()) {
      const std::size_t size = text::first_character(std::string_view(held_).substr(whole)).size;
      if (size == 0 && held_.size() - whole < 4 && !held_.ends_with('\n')) break;
      whole += std::max<std::size_t>(size, 1);
    }
    show(whole);
  }

  // Also ends an unfinished line.
  void finish() {
    show(held_.size());
    if (is_in_line_) write_("\n");
  }

 private:
  void show(std::size_t size) {
    if (size == 0) return;
    write_(text::printable(held_.substr(0, size), "\n\r\t"));
    is_in_line_ = held_[size - 1] != '\n';
    held_.erase(0, size);
  }

  void (*write_)(std::string_view);
  std::string held_;
  bool is_in_line_ = false;
};

run::Result run_showing(const run::Program& solution, const run::Limits& limits,
                        const Path& input) {
  const bool to_terminal = isatty(STDOUT_FILENO) != 0;
  PrintableStream output(print);
  PrintableStream errors(print_note);
  run::Result result = run::run_live(
      solution, limits,
      {.input = input,
       .on_output = [&](std::string_view piece) { to_terminal ? output.add(piece) : print(piece); },
       .on_errors = [&](std::string_view piece) { errors.add(piece); },
       .is_at_terminal = to_terminal});
  output.finish();
  errors.finish();
  return result;
}

ExitCode run_run(const Arguments& arguments) {
  const Path file = arguments.text("SOLUTION");
  const load::Settings settings =
      load::own_settings_in(file.parent_path(), given_options(arguments));
  const run::Limits limits = settings.applied_to({});
  for (const std::string& warning : run::limit_warnings(limits)) warn(warning);
  const Path input = arguments.text("INPUT", "-");
  // A mistake in the name should not wait for the compiler. A named pipe may be opened only once.
  if (std::error_code unknown; input != "-" && !fs::is_fifo(input, unknown))
    os::open_for_reading(input);
  os::catch_interrupts();
  try {
    terminal().progress([] { return "compiling the solution"; });
    const run::Program solution =
        settings.with_files(building::build(file, settings.with_users_flags(settings.build, file)));
    const bool is_typed = input == "-" && isatty(STDIN_FILENO) != 0;
    print_note(is_typed ? "Type the input; Ctrl-D ends it.\n" : "");
    const judge::Outcome outcome = judge::outcome_of(run_showing(solution, limits, input), limits);
    const run::Result& result = outcome.run;
    const std::vector<std::string>& files = result.written_files;
    if (!files.empty() && std::ranges::count(files, solution.output_file) == 0)
      warn(fmt::format("the solution wrote {}; to see it, use --output-file", files[0]));
    if (outcome.failed())
      print_note(fmt::format("{}: {}\n", name_of(outcome.verdict), outcome.reason));
    print_note(fmt::format("{}, {}\n", run::seconds_text(result.seconds),
                           mebibytes_text(result.memory_kib)));
    return outcome.failed() ? verdict_against : done;
  } catch (const building::CompileError& error) {
    print_note(fmt::format("CE: {}\n", error.what()));
    return verdict_against;
  }
}

}  // namespace

const Command run_command{"run", "compile a solution and run it once", describe_run, run_run};

}  // namespace clove::cli
