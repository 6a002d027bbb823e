#include "cli/testing_options.hpp"

#include "cli/problem_argument.hpp"
#include "cli/terminal.hpp"
#include "os/threads.hpp"
#include "run/command_line.hpp"

namespace clove::cli {
namespace {

std::vector<Parameter> joined(std::vector<Parameter> first, const std::vector<Parameter>& more) {
  first.insert(first.end(), more.begin(), more.end());
  return first;
}

}  // namespace

Parameter solution_parameter() {
  return file_parameter("SOLUTION", "a C++, C, Python, Java or Rust source, or an executable");
}

std::vector<Parameter> with_running_options(std::vector<Parameter> first) {
  return joined(std::move(first),
                {{"--time-limit", "SECONDS", "CPU time for one run (default: the problem's, or 2)"},
                 {"--memory-limit", "MIB", "peak memory (default: the problem's, or 512)"},
                 {"--output-limit", "MIB", "output (default: the problem's, or 64)"},
                 {"--flags", "FLAGS", "more compiler flags for the solution"},
                 {"--sanitize", "", "catch memory errors and undefined behaviour"}});
}

std::vector<Parameter> with_judging_options(std::vector<Parameter> first) {
  return joined(with_running_options(std::move(first)),
                {{"--checker",
                  "PROGRAM",
                  "decides as in testlib: PROGRAM input output answer",
                  false,
                  {},
                  true},
                 {"--tolerance", "EPS", "numbers agree within EPS, absolute or relative"},
                 jobs_parameter(),
                 {"--json", "", "print one JSON object"}});
}

Parameter jobs_parameter() { return {"--jobs", "N", "runs at once (default: all cores)"}; }

int jobs_of(const Arguments& arguments) {
  return static_cast<int>(arguments.integer("--jobs", 1, 256).value_or(os::usable_cores()));
}

run::Limits limits_of(const Arguments& arguments, run::Limits limits) {
  const auto mebibytes = [&arguments](const char* option, std::uint64_t most, std::int64_t& limit) {
    limit = static_cast<std::int64_t>(arguments.integer(option, 1, most).value_or(limit));
  };
  limits.seconds = arguments.real("--time-limit", 0.001, 86400).value_or(limits.seconds);
  mebibytes("--memory-limit", 1 << 20, limits.memory_mib);
  mebibytes("--output-limit", 4096, limits.output_mib);
  for (const std::string& warning : run::limit_warnings(limits)) warn(warning);
  return limits;
}

run::Limits limits_of(const Arguments& arguments, const builtin::BuiltIn* problem) {
  run::Limits limits;
  if (problem != nullptr) limits.seconds = problem->facts().time_limit_seconds;
  return limits_of(arguments, limits);
}

run::BuildOptions build_options_of(const Arguments& arguments) {
  return {run::split_words(arguments.text("--flags")), arguments.has("--sanitize")};
}

run::Program build_solution(const Arguments& arguments) {
  ProgressLine progress;
  progress.update([] { return "compiling the solution"; });
  return run::build(arguments.text("SOLUTION"), build_options_of(arguments));
}

run::Program build_helper(const Arguments& arguments, const std::string& parameter,
                          std::string_view role) {
  ProgressLine progress;
  progress.update([role] { return fmt::format("compiling the {}", role); });
  try {
    return run::build(arguments.text(parameter));
  } catch (const run::CompileError& error) {
    throw text::Error(fmt::format("the {} {}", role, error.what()));
  }
}

judge::Checker checker_of(const Arguments& arguments, const builtin::BuiltIn* problem,
                          const run::Limits& limits) {
  const std::optional<double> tolerance = arguments.real("--tolerance", 0, 1e18);
  if (arguments.has("--checker")) {
    if (tolerance)
      throw text::Error("give --checker or --tolerance, not both: a checker decides alone");
    return judge::testlib_checker(build_helper(arguments, "--checker", "checker"),
                                  judge::helper_limits_beside(limits));
  }
  if (problem != nullptr && (!tolerance || !problem->facts().one_right_answer))
    return judge::problem_checker(*problem);
  return judge::token_checker({.absolute_tolerance = tolerance, .relative_tolerance = tolerance});
}

}  // namespace clove::cli
