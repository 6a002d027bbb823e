#include "cli/commands/commands.hpp"
#include "cli/parameters.hpp"
#include "cli/reports/stress_report.hpp"
#include "cli/terminal.hpp"
#include "os/interrupt.hpp"

namespace clove::cli {
namespace {

Details describe_shrink() {
  return {with_stress_options({problem_parameter(Purpose::shrink), solution_parameter(),
                               file_parameter("INPUT", "the failing input; - for standard input")}),
          {"clove shrink input.shape mine.cpp big.in --reference brute.cpp --save small.in"}};
}

ExitCode run_shrink(const Arguments& arguments) {
  const judge::Problem problem = problem_of(arguments, Purpose::shrink);
  const text::Stream input = input_stream(arguments);
  const choice::Record script = stress::record_of(problem, input);
  os::catch_interrupts();
  return report_on(arguments, problem, std::nullopt, [&](const judge::Solution& solution) {
    return stress::shrink_failure(problem, solution, script, input.name, terminal());
  });
}

}  // namespace

const Command shrink_command{"shrink", "shrink an input on which a solution fails", describe_shrink,
                             run_shrink};

}  // namespace clove::cli
