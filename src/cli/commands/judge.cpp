#include "cli/commands/commands.hpp"
#include "cli/parameters.hpp"
#include "cli/problem_and_solution.hpp"
#include "cli/reports/failure_report.hpp"
#include "cli/reports/judge_report.hpp"
#include "cli/watch.hpp"
#include "os/interrupt.hpp"

namespace clove::cli {
namespace {

Details describe_judge() {
  return {with_options_for(load::Option::Use::judging,
                           {optional_problem_parameter(Purpose::judge),
                            solution_parameter(),
                            {"--fail-fast", "", "stop at the first test that fails"},
                            watch_parameter(),
                            jobs_parameter(),
                            json_parameter()}),
          {"clove judge mine.cpp --watch",
           "clove judge booths examples/booths/wrong/no_newcomer_rule.cpp",
           "clove judge tests/ mine.py --tolerance 1e-6"}};
}

ExitCode run_judge(const Arguments& arguments) {
  watch_if_asked(arguments);
  os::catch_interrupts();
  const bool as_json = arguments.has("--json");
  ProblemAndSolution given(arguments, Purpose::judge);
  const judge::Problem& problem = given.problem();
  judge::JudgeOptions options{jobs_of(arguments), arguments.has("--fail-fast")};
  TestRows rows(problem);
  if (!as_json) options.on_test = [&rows](const judge::TestResult& test) { rows.add(test); };
  options.on_interrupt = [&](const judge::Judgement& so_far) {
    as_json ? print_as_json(problem, so_far) : rows.print_interruption();
  };

  judge::Judgement judgement;
  try {
    judgement = judge_solution(problem, given.take_solution(), options);
    if (!as_json) print_summary(problem, judgement, arguments.text("SOLUTION"));
  } catch (const building::CompileError& error) {
    judgement.failure = {judge::Verdict::CE, error.log, {}};
    if (!as_json) print_compile_error(error.log);
  }
  if (as_json) print_as_json(problem, judgement);
  return judgement.failure.failed() ? verdict_against : done;
}

}  // namespace

const Command judge_command{"judge", "run a solution on every test of a problem", describe_judge,
                            run_judge};

}  // namespace clove::cli
