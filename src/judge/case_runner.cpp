#include "judge/case_runner.hpp"

#include "judge/interaction.hpp"
#include "run/command_line.hpp"

namespace clove::judge {
namespace {

// A solution that is written for a judge with named files prints nothing.
std::string hint_on_files(const run::Result& result, const run::Program& program) {
  if (!result.output.empty()) return {};
  const auto file = std::ranges::find_if(result.written_files, [&](const std::string& name) {
    return name != program.output_file && name != program.input_file;
  });
  if (file == result.written_files.end()) return {};
  return fmt::format(
      "\nThe solution printed nothing, but wrote the file {}. If that is its answer, give {}{}.",
      text::printable(*file), run::quoted_command({"--output-file", *file}),
      program.input_file.empty() ? ", and --input-file if it reads one" : "");
}

}  // namespace

run::Result ProgramRunner::run(const run::Limits& limits, run::Job job, Start start) {
  if (start == Start::quick && program_.quick_start.is_possible() &&
      job.input.size() <= longest_quick_input_) {
    if (!starter_) starter_.emplace();
    if (std::optional<run::Result> result =
            starter_->run(program_, limits, job.input, job.cancelled)) {
      const bool is_slow = result->seconds > std::min(0.25, limits.seconds / 8);
      if (!is_slow || !result->exited_with(0)) return std::move(*result);
      // If inputs of this length are often slow, they are soon not run twice.
      longest_quick_input_ =
          std::max(longest_quick_input_ / 2, job.input.size() - job.input.size() / 8);
    }
  }
  return ordinary_.run(program_, limits, std::move(job));
}

Outcome CaseRunner::run_case(const Case& test, Start start) {
  Outcome outcome = run_pass(test, start);
  if (!outcome.next_input) return outcome;
  for (Case later = test; outcome.next_input && !outcome.failed();) {
    if (++later.pass > rules_.most_passes) {
      throw text::Error(fmt::format("the output validator asks for pass {} on {}, but {}",
                                    later.pass, text::printable(test.stored.filename().string()),
                                    rules_.most_passes == 1
                                        ? "the problem's type is not multi-pass"
                                        : fmt::format("validation_passes is {}", later.pass - 1)));
    }
    later.input = std::move(*outcome.next_input);
    const run::Result earlier = std::move(outcome.run);
    outcome = run_pass(later, start);
    outcome.run.seconds = std::max(outcome.run.seconds, earlier.seconds);
    outcome.run.memory_kib = std::max(outcome.run.memory_kib, earlier.memory_kib);
    if (outcome.failed()) {
      outcome.reason.insert(0, fmt::format("in pass {}: ", later.pass));
      outcome.next_input = later.input;
    }
  }
  return outcome;
}

Outcome CaseRunner::run_pass(const Case& test, Start start) {
  for (const Path& folder : {solution_.files, test.files()}) {
    if (folder.empty() || !fs::is_directory(folder)) continue;
    fs::copy(folder, runner_.work_folder(),
             fs::copy_options::recursive | fs::copy_options::overwrite_existing);
    start = Start::ordinary;
  }
  if (rules_.interactor) return run_interactively(test);

  Outcome outcome =
      outcome_of(solution_runner_.run(limits, {test.input, test.arguments}, start), limits);
  if (!outcome.failed()) outcome.apply(check(test, outcome.run.output));
  if (outcome.verdict == Verdict::WA)
    outcome.reason += run::refusal_in(outcome.run) + hint_on_files(outcome.run, solution_.program);
  if (rules_.remark_on)
    outcome.remark = rules_.remark_on(test, outcome, solution_.program.main_source());
  return outcome;
}

Outcome CaseRunner::run_interactively(const Case& test) {
  Outcome outcome =
      interact(runner_, solution_.program, limits, judges_runner(), *rules_.interactor, test);
  if (outcome.failed()) return outcome;
  // A testlib interactor may leave the last word to a checker, by way of its output file.
  if (rules_.checker) {
    outcome.apply(check(test, outcome.run.output));
  } else if (!outcome.run.output.empty() && check(test, outcome.run.output).fault) {
    rules_.warn(
        "the interactor's output file differs from the answer, but only a --checker would hold "
        "that against the solution");
  }
  return outcome;
}

Ruling CaseRunner::check(const Case& test, std::string_view output) {
  if (rules_.checker) return rules_.checker(judges_runner(), test, output);
  if (!test.answer) return {};
  return {first_difference(output, *test.answer, rules_.comparison)};
}

}  // namespace clove::judge
