#include "cli/commands/commands.hpp"
#include "cli/hunt.hpp"
#include "cli/problem_argument.hpp"
#include "cli/terminal.hpp"
#include "os/interrupt.hpp"
#include "os/stopwatch.hpp"
#include "text/encoding.hpp"

namespace clove::cli {
namespace {

Details describe_shrink() {
  return {with_hunt_options({problem_parameter("a .shape file"), solution_parameter(),
                             file_parameter("INPUT", "the failing input; - for standard input")}),
          {"clove shrink input.shape mine.cpp big.in --reference brute.cpp --save small.in"}};
}

ExitCode run_shrink(const Arguments& arguments) {
  const auto source = input_source(arguments);
  auto [name, bytes] = text::decoded(input_stream(arguments));
  numbers::TokenReader reader(name, bytes, numbers::Spacing::any);
  choice::Record script = choice::flat_record(source->recognise(reader));

  os::catch_interrupts();
  static_cast<void>(jobs_of(arguments));  // shrinking is in order, but a bad value is still refused
  const std::optional<judge::Rules> rules =
      rules_of(arguments, builtin::find_problem(arguments.text("PROBLEM")), 0);
  if (!rules) return verdict_against;

  const os::Stopwatch stopwatch;
  choice::Choices choices(script);
  std::optional<judge::Trial> trial =
      judge::Examiner(*rules).examine(source->generate(choices), judge::Start::ordinary);
  if (!trial) {
    throw text::Error(fmt::format("the reference {} ran out of time on {}; raise --time-limit",
                                  text::printable(rules->reference->name), text::printable(name)));
  }
  StressReport report{
      {.cases = 1, .seconds = stopwatch.seconds(), .failure = {}}, 0, rules->checker != nullptr};
  Story story{fmt::format(" on {}.", text::printable(name))};
  if (trial->outcome.failed()) {
    report.search.failure = judge::Failure{.trial = std::move(*trial), .script = std::move(script)};
    story.opening += shrink_failure(*report.search.failure, *source, *rules);
  } else {
    story.opening += " The solution does not fail, so there is nothing to shrink.";
  }
  return report_hunt(arguments, *rules, report, story);
}

}  // namespace

const Command shrink_command{"shrink", "shrink an input on which a solution fails", describe_shrink,
                             run_shrink};

}  // namespace clove::cli
