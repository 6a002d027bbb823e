#include "cli/commands/commands.hpp"
#include "cli/hunt.hpp"
#include "cli/problem_argument.hpp"
#include "cli/terminal.hpp"
#include "os/interrupt.hpp"

namespace clove::cli {
namespace {

Details describe_stress() {
  return {with_hunt_options(
              {problem_parameter("a .shape file, or a generator that takes a seed"),
               solution_parameter(),
               {"--seed", "N", "the same seed gives the same cases (default: 1)"},
               {"--cases", "N", "stop after N cases"},
               {"--seconds", "S", "stop after S seconds (default: 10, unless --cases is given)"}}),
          {"clove stress booths examples/booths/wrong/no_newcomer_rule.cpp",
           "clove stress input.shape mine.cpp --reference brute.cpp"}};
}

judge::SearchOptions options_of(const Arguments& arguments) {
  judge::SearchOptions options{arguments.integer("--seed", 0, UINT64_MAX).value_or(1),
                               arguments.integer("--cases", 1, UINT64_MAX),
                               arguments.real("--seconds", 0.001, 1e9), jobs_of(arguments)};
  if (!options.cases && !options.seconds) options.seconds = 10;
  return options;
}

judge::SearchResult search(const judge::Inputs& inputs, const judge::Rules& rules,
                           const judge::SearchOptions& options) {
  ProgressLine progress;
  judge::SearchResult result = judge::search(
      inputs, rules, options, [&progress](const auto& line) { progress.update(line); });
  if (result.cases > 0) return result;
  os::throw_if_interrupted();
  throw text::Error(fmt::format(
      "nothing was checked: the reference {} ran out of time on every case ({} skipped)",
      text::printable(rules.reference->name), result.skipped));
}

std::string opening_of(const judge::SearchResult& result) {
  const std::string skipped =
      result.skipped == 0
          ? ""
          : fmt::format("; {} skipped, as the reference ran out of time", result.skipped);
  return fmt::format("{}{} ({}{}).", result.failure ? " after " : ": no failing input in ",
                     text::counted(result.cases, "case"), run::seconds_text(result.seconds),
                     skipped);
}

ExitCode run_stress(const Arguments& arguments) {
  os::catch_interrupts();
  const judge::SearchOptions options = options_of(arguments);
  const auto source = input_source(arguments, /*or_other_file=*/true);
  judge::Inputs inputs{source.get()};
  const std::optional<judge::Rules> rules =
      rules_of(arguments, builtin::find_problem(arguments.text("PROBLEM")), options.seed);
  if (!rules) return verdict_against;
  if (!source) inputs.generator = build_helper(arguments, "PROBLEM", "generator");

  StressReport report{search(inputs, *rules, options), options.seed, rules->checker != nullptr};
  Story story{opening_of(report.search)};
  if (std::optional<judge::Failure>& failure = report.search.failure) {
    const std::uint64_t tried = report.search.cases + report.search.skipped;
    if (source) {
      story.opening += shrink_failure(*failure, *source, *rules);
    } else {
      judge::search_for_shorter(*failure, *inputs.generator, *rules, options.seed, tried);
      story.closing =
          "A generator's input cannot be shrunk; this is the shortest seen. Describe it in a "
          "shape\n"
          "(`clove show shapes`), and `clove shrink` will cut it down.\n";
    }
    std::vector<Parameter> repeated = with_hunt_options({});
    std::erase_if(repeated, [](const Parameter& option) {
      return option.name == "--save" || option.name == "--jobs";
    });
    story.closing +=
        fmt::format("To find it again: {} --seed {} --cases {}\n",
                    command_with(arguments, "stress",
                                 {arguments.text("PROBLEM"), arguments.text("SOLUTION")}, repeated),
                    options.seed, tried);
  }
  return report_hunt(arguments, *rules, report, story);
}

}  // namespace

const Command stress_command{"stress",
                             "search for an input on which a solution fails, and shrink it",
                             describe_stress, run_stress};

}  // namespace clove::cli
