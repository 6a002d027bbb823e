#include "cli/commands/commands.hpp"
#include "cli/parameters.hpp"
#include "cli/stress_request.hpp"
#include "cli/watch.hpp"
#include "os/interrupt.hpp"

namespace clove::cli {
namespace {

Details describe_stress() {
  return {with_stress_options(
              {optional_problem_parameter(Purpose::search),
               solution_parameter(),
               {"--seed", "N", "the same seed gives the same cases (default: 1)"},
               {"--cases", "N", "stop after N cases"},
               {"--seconds", "S", "stop after S seconds (default: 10, unless --cases is given)"},
               {"--size",
                "SIZE",
                "only small cases, or only max ones with the longest lists",
                false,
                {"small", "max"}},
               watch_parameter()}),
          {"clove stress mine.cpp --keep",
           "clove stress booths examples/booths/wrong/no_newcomer_rule.cpp",
           "clove stress input.shape mine.cpp --reference brute.cpp"}};
}

ExitCode run_stress(const Arguments& arguments) {
  watch_if_asked(arguments);
  os::catch_interrupts();
  stress::SearchOptions options{arguments.integer("--seed", 0, UINT64_MAX).value_or(1),
                                arguments.integer("--cases", 1, UINT64_MAX),
                                arguments.real("--seconds", 0.001, 1e9), jobs_of(arguments)};
  if (!options.cases && !options.seconds) options.seconds = 10;
  if (arguments.has("--size")) {
    options.size = arguments.one_of("--size", {"small", "max"}) == "max" ? stress::Size::max
                                                                         : stress::Size::small;
  }
  ProblemAndSolution given(arguments, Purpose::search);
  return run_stress_request(arguments, given, options);
}

}  // namespace

const Command stress_command{"stress",
                             "search for an input on which a solution fails, and shrink it",
                             describe_stress, run_stress};

}  // namespace clove::cli
