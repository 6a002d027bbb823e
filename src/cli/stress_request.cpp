#include "cli/stress_request.hpp"

#include "building/cache.hpp"
#include "cli/output_file.hpp"
#include "cli/parameters.hpp"
#include "cli/reports/failure_report.hpp"
#include "cli/reports/stress_report.hpp"
#include "cli/terminal.hpp"

namespace clove::cli {
namespace {

// Not in the user's folder, where nobody asked for it. Empty if there is no room anywhere.
Path keep_somewhere(std::string_view input) {
  const building::Key key = building::Key().add("failing input").add(input);
  try {
    const std::optional<Path> entry = building::cache::make(key, [input](const Path& folder) {
      os::write_file(folder / "failing.in", input);
      return true;
    });
    if (entry) return *entry / "failing.in";
    Path file = fs::temp_directory_path() / fmt::format("clove-failing-{}.in", key.text());
    os::write_file(file, input);
    return file;
  } catch (const std::runtime_error&) {
    return {};
  }
}

// A failure to save must not cost the find, so it is told after the report.
struct SavedInput {
  Path file = {};
  std::string error = {};
};

SavedInput save_input(const Arguments& arguments, const judge::Problem& problem,
                      const stress::SearchResult& search) {
  const std::string& input = search.failure->trial.test.input;
  SavedInput saved;
  if (arguments.has("--save")) {
    try {
      os::write_file(arguments.text("--save"), input);
      return {arguments.text("--save")};
    } catch (const text::Error& error) {
      saved.error = error.what();
    }
  }
  const bool is_needed = !fits_on_screen(input) || repeats_only_from_a_file(problem, search);
  if (is_needed && !arguments.has("--json")) saved.file = keep_somewhere(input);
  return saved;
}

void check_save_option(const Arguments& arguments, const judge::Problem& problem) {
  std::vector<std::string> inputs{"SOLUTION", "INPUT", "--reference", "--checker"};
  if (!problem.origin.is_built_in) inputs.emplace_back("PROBLEM");
  check_output_file(arguments, "--save", inputs, problem.origin.files_read);
}

}  // namespace

std::vector<Parameter> with_stress_options(std::vector<Parameter> first) {
  first.insert(first.end(), {file_parameter("--save", "write the failing input there"),
                             {"--no-causes", "", "skip the experiments that look for a cause"},
                             jobs_parameter(),
                             json_parameter()});
  return with_options_for(load::Option::Use::searching, std::move(first));
}

ExitCode run_stress_request(const Arguments& arguments, const judge::Problem& problem,
                            std::variant<stress::SearchOptions, stress::GivenInput> work) {
  const auto* const options = std::get_if<stress::SearchOptions>(&work);
  const StressReport report(arguments, problem,
                            options != nullptr ? std::optional(options->seed) : std::nullopt);
  check_save_option(arguments, problem);
  judge::Solution solution;
  try {
    solution = solution_of(arguments, problem);
  } catch (const building::CompileError& error) {
    report.print_build_log(error.log);
    return verdict_against;
  }

  SavedInput saved;
  stress::StressRequest request{std::move(work), !arguments.has("--no-causes")};
  request.before_causes = [&](const stress::StressResult& so_far) {
    saved = save_input(arguments, problem, so_far.search);
    report.print_failure(so_far);
  };
  const stress::StressResult result = stress::perform({problem, solution}, request, terminal());
  report.print_the_rest(result, saved.file, saved.error);
  if (!saved.error.empty()) return cannot_do;
  return result.search.failure ? verdict_against : done;
}

}  // namespace clove::cli
