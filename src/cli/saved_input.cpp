#include "cli/saved_input.hpp"

#include <algorithm>

#include "building/cache.hpp"
#include "cli/output_file.hpp"
#include "cli/reports/failure_report.hpp"
#include "judge/keeping.hpp"

namespace clove::cli {
namespace {

// Empty if there is no room anywhere.
Path keep_in_the_cache(std::string_view input) {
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

// A file called *.in in the problem's folder is a test, and `judge` refuses one without an answer.
// This gives the place of that answer, or nothing.
Path answer_file_for(const Path& file, const judge::Problem& problem) {
  const Path& folder = problem.origin.folder;
  if (file.extension() != ".in" || folder.empty() || problem.rules.interactor) return {};
  const Path below =
      fs::weakly_canonical(fs::absolute(file)).lexically_relative(fs::canonical(folder));
  if (below.empty() || *below.begin() == "..") return {};
  return Path(file).replace_extension(".ans");
}

[[noreturn]] void refuse_without_an_answer(const Path& file) {
  throw text::Error(fmt::format(
      "--save {} would be a test of the folder, but no reference gives it an answer; choose a name "
      "that does not end in .in",
      text::printable(file.string())));
}

void save_as_asked(const Path& file, const judge::Problem& problem, const judge::Case& test,
                   SavedInput& saved) {
  if (const Path answer_file = answer_file_for(file, problem); !answer_file.empty()) {
    if (!test.answer) refuse_without_an_answer(file);
    os::write_file(answer_file, *test.answer);
    saved.answer_file = answer_file;
  }
  os::write_file(file, test.input);
  saved.file = file;
}

}  // namespace

void check_saving(const Arguments& arguments, const judge::Problem& problem,
                  const judge::Solution& solution) {
  if (arguments.has("--keep")) judge::require_folder_to_keep_in(problem);
  if (!arguments.has("--save")) return;
  std::vector<std::string> inputs{"SOLUTION", "INPUT", "--reference", "--checker"};
  if (!problem.origin.is_built_in) inputs.emplace_back("PROBLEM");
  std::vector<Path> read = problem.origin.files_read;
  std::ranges::copy(solution.program.local_files, std::back_inserter(read));

  check_output_file(arguments, "--save", inputs, read);

  const Path file = arguments.text("--save");
  const Path answer_file = answer_file_for(file, problem);
  if (answer_file.empty()) return;
  if (!problem.oracle.reference) refuse_without_an_answer(file);
  if (fs::exists(fs::symlink_status(answer_file))) {
    throw text::Error(fmt::format("--save {} would need to replace {} with its answer",
                                  text::printable(file.string()),
                                  text::printable(answer_file.string())));
  }
}

SavedInput save_input(const Arguments& arguments, const judge::Problem& problem,
                      const stress::SearchResult& search) {
  const judge::Case& test = search.failure->trial.test;
  SavedInput saved;
  const auto if_given = [&](const std::string& option, const auto& write) {
    try {
      if (arguments.has(option)) write();
    } catch (const std::runtime_error& error) {
      saved.errors += fmt::format("{}{}", saved.errors.empty() ? "" : "\n", error.what());
    }
  };
  if_given("--save", [&] { save_as_asked(arguments.text("--save"), problem, test, saved); });
  if_given("--keep", [&] { saved.kept = judge::keep_as_test(problem, test); });
  const bool is_needed = !fits_on_screen(test.input) || repeats_only_from_a_file(problem, search);
  if (saved.file.empty() && is_needed && !arguments.has("--json"))
    saved.file = keep_in_the_cache(test.input);
  return saved;
}

bool repeats_only_from_a_file(const judge::Problem& problem, const stress::SearchResult& search) {
  return search.steered_by_clock && !problem.inputs.generator;
}

}  // namespace clove::cli
