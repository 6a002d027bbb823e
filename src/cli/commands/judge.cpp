#include "cli/commands/commands.hpp"
#include "cli/failure_report.hpp"
#include "cli/problem_argument.hpp"
#include "cli/scoreboard.hpp"
#include "cli/terminal.hpp"
#include "cli/testing_options.hpp"
#include "run/interrupt.hpp"

namespace clove::cli {
namespace {

constexpr const char* alternatives = "a folder of tests";

Details details() {
  return {with_judging_options({problem_parameter(alternatives),
                                solution_parameter(),
                                {"--fail-fast", "", "stop at the first test that fails"}}),
          {"clove judge booths examples/booths/wrong/no_newcomer_rule.cpp",
           "clove judge tests/ mine.py --tolerance 1e-6"}};
}

ExitCode judge_suite(const Arguments& arguments, const std::vector<judge::TestCase>& suite,
                     const problems::Problem* problem) {
  const run::Limits limits = limits_of(arguments, problem);
  const judge::Checker checker = checker_of(arguments, problem, limits);
  const run::Program solution = build_solution(arguments);
  return judge_and_print(
      {judge::tests_of(suite, solution, limits, checker), limits,
       [&suite](std::size_t index) { return suite[index].load(); }, problem != nullptr},
      arguments);
}

ExitCode execute(const Arguments& arguments) {
  run::catch_interrupts();
  const std::string name = arguments.text("PROBLEM");
  try {
    if (const problems::Problem* const problem = problems::find_problem(name)) {
      return judge_suite(arguments, judge::suite_of(*problem), problem);
    }
    if (!std::filesystem::is_directory(name)) refuse_problem(name, alternatives);
    return judge_suite(arguments, judge::suite_in(name), nullptr);
  } catch (const run::CompileError& error) {
    if (arguments.has("--json"))
      print(json_of(JudgeReport{judge::Verdict::CE, {}, error.log}));
    else
      print_compile_error(error.log);
    return verdict_against;
  }
}

}  // namespace

const Command judge_command{"judge", "run a solution on every test of a problem", details, execute};

}  // namespace clove::cli
