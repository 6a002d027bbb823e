#include "cli/stress_request.hpp"

#include "cli/parameters.hpp"
#include "cli/reports/stress_report.hpp"
#include "cli/saved_input.hpp"
#include "cli/terminal.hpp"

namespace clove::cli {

std::vector<Parameter> with_stress_options(std::vector<Parameter> first) {
  first.insert(first.end(),
               {file_parameter("--save", "write the failing input there"),
                {"--keep", "", "add the failing input to the problem's folder, as a test"},
                {"--no-causes", "", "skip the experiments that look for a cause"},
                jobs_parameter(),
                json_parameter()});
  return with_options_for(load::Option::Use::searching, std::move(first));
}

ExitCode run_stress_request(const Arguments& arguments, ProblemAndSolution& given,
                            std::variant<stress::SearchOptions, stress::GivenInput> work) {
  const judge::Problem& problem = given.problem();
  const auto* const options = std::get_if<stress::SearchOptions>(&work);
  const StressReport report(arguments, problem,
                            options != nullptr ? std::optional(options->seed) : std::nullopt);
  judge::Solution solution;
  try {
    solution = given.take_solution();
  } catch (const building::CompileError& error) {
    report.print_build_log(error.log);
    return verdict_against;
  }
  check_saving(arguments, problem, solution);

  SavedInput saved;
  stress::StressRequest request{std::move(work), !arguments.has("--no-causes")};
  request.before_causes = [&](const stress::StressResult& so_far) {
    saved = save_input(arguments, problem, so_far.search);
    report.print_failure(so_far);
  };
  const stress::StressResult result = stress::perform({problem, solution}, request, terminal());
  report.print_the_rest(result, saved);
  if (!saved.errors.empty()) return cannot_do;
  return result.search.failure ? verdict_against : done;
}

}  // namespace clove::cli
