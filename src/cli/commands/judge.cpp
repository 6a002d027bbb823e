#include "cli/commands/commands.hpp"
#include "cli/failure_report.hpp"
#include "cli/problem_argument.hpp"
#include "cli/scoreboard.hpp"
#include "cli/terminal.hpp"
#include "cli/testing_options.hpp"
#include "os/interrupt.hpp"
#include "package/verify.hpp"

namespace clove::cli {
namespace {

constexpr const char* alternatives = "a folder of tests, or an ICPC package";

Details describe_judge() {
  return {with_judging_options({problem_parameter(alternatives),
                                solution_parameter(),
                                {"--fail-fast", "", "stop at the first test that fails"}}),
          {"clove judge booths examples/booths/wrong/no_newcomer_rule.cpp",
           "clove judge tests/ mine.py --tolerance 1e-6"}};
}

ExitCode judge_suite(const Arguments& arguments, const std::vector<judge::TestCase>& suite,
                     const builtin::BuiltIn* problem) {
  const run::Limits limits = limits_of(arguments, problem);
  const judge::Checker checker = checker_of(arguments, problem, limits);
  const run::Program solution = build_solution(arguments);
  return judge_and_print(
      {judge::tests_of(suite, solution, limits, checker), limits,
       [&suite](std::size_t index) { return suite[index].load(); }, problem != nullptr},
      arguments);
}

double time_limit_of(const package::Jury& jury, const Arguments& arguments) {
  if (const std::optional<double> stated = jury.package().metadata().time_limit) return *stated;
  std::optional<double> derived;
  {
    ProgressLine progress;
    derived =
        package::derive_time_limit(jury, jobs_of(arguments), [&progress](const std::string& name) {
          progress.update([&name] { return "timing " + name; });
        });
  }
  const double seconds = derived.value_or(run::Limits{}.seconds);
  print_note(fmt::format("The time limit is {}{}", run::seconds_text(seconds),
                         derived ? ", derived from the package's submissions.\n"
                                 : ": the package states none, and none could be derived.\n"));
  return seconds;
}

ExitCode judge_package(const Arguments& arguments, const package::Package& package) {
  package::Jury jury(package);
  const package::Submission solution =
      package::build_submission(package, arguments.text("SOLUTION"), build_options_of(arguments));
  run::Limits limits = package.metadata().limits;
  if (!arguments.has("--time-limit")) limits.seconds = time_limit_of(jury, arguments);
  limits = limits_of(arguments, limits);
  if (arguments.has("--checker") || arguments.has("--tolerance"))
    jury.overrule(checker_of(arguments, nullptr, limits));
  const auto example = [&jury](std::size_t index) {
    const package::TestData& test = jury.data()[index];
    return judge::Example{os::read_file(test.file(".in")), os::read_file(test.file(".ans"))};
  };
  return judge_and_print({.tests = jury.tests_of(solution, limits),
                          .limits = limits,
                          .example = example,
                          .interactive = package.metadata().interactive},
                         arguments);
}

ExitCode run_judge(const Arguments& arguments) {
  os::catch_interrupts();
  const std::string name = arguments.text("PROBLEM");
  try {
    if (const builtin::BuiltIn* const problem = builtin::find_problem(name)) {
      return judge_suite(arguments, judge::suite_of(*problem), problem);
    }
    if (package::is_package(name)) return judge_package(arguments, package::Package(name, warn));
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

const Command judge_command{"judge", "run a solution on every test of a problem", describe_judge,
                            run_judge};

}  // namespace clove::cli
