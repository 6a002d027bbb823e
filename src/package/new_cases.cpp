#include "package/new_cases.hpp"

#include <algorithm>

#include "package/input_validator.hpp"
#include "package/submissions.hpp"
#include "run/command_line.hpp"

namespace clove::package {
namespace {

struct InputValidation {
  std::shared_ptr<const Package> package;
  std::vector<InputValidator> validators = {};
  std::vector<std::vector<run::Words>> argument_sets = {};  // each has a list for each validator

  judge::Rejection refusal_with(const std::vector<run::Words>& arguments, run::Runner& runner,
                                std::string_view input) const {
    for (std::size_t i = 0; i < validators.size(); ++i) {
      if (const judge::Rejection refusal = validators[i].refusal(runner, input, arguments[i]))
        return fmt::format("the validator {} {}", validators[i].name(), *refusal);
    }
    return std::nullopt;
  }

  judge::Rejection refusal(run::Runner& runner, std::string_view input) const {
    judge::Rejection first;
    for (const std::vector<run::Words>& arguments : argument_sets) {
      const judge::Rejection refusal = refusal_with(arguments, runner, input);
      if (!refusal) return std::nullopt;
      if (!first) first = refusal;
    }
    return first;
  }
};

bool is_in_c(const Submission& submission) {
  const building::Language* const language = building::language_of(submission.path);
  return language != nullptr && (language->code == "c" || language->code == "cpp");
}

}  // namespace

decltype(judge::Inputs::own_validator) input_validation(
    const std::shared_ptr<const Package>& package) {
  const auto validation = std::make_shared<InputValidation>(InputValidation{package});
  for (const Path& path : input_validator_paths(*package)) {
    try {
      validation->validators.emplace_back(*package, path);
    } catch (const building::MissingTool& error) {
      package->note(path, fmt::format("is not run: {}", error.what()));
    } catch (const building::CompileError& error) {
      throw text::Error(fmt::format("the input validator {}", error.what()));
    }
  }
  if (validation->validators.empty()) return {};
  std::vector<TestData> tests = judged_data(*package).tests;
  std::ranges::reverse(tests);  // the widest subtask is most often the last
  for (const TestData& test : tests) {
    std::vector<run::Words> arguments;
    arguments.reserve(validation->validators.size());
    for (const InputValidator& validator : validation->validators)
      arguments.push_back(validator.arguments_for(test));
    if (std::ranges::count(validation->argument_sets, arguments) == 0)
      validation->argument_sets.push_back(std::move(arguments));
  }
  return std::bind_front(&InputValidation::refusal, validation);
}

void admit_new_cases(const Package& package, judge::Problem& problem) {
  const auto refuse = [&package](const Path& place, std::string_view why) {
    package.fail(place, fmt::format("{}, so Clove cannot make new cases for it", why));
  };
  judge::Rules& rules = problem.rules;
  if (rules.most_passes > 1) refuse(package.root(), "is a multi-pass problem");
  const std::vector<TestData> tests = judged_data(package).tests;
  for (const TestData& test : tests) {
    if (!test.arguments.empty() || fs::exists(test.file(".files")))
      refuse(test.file(".in"), "has arguments or files for the solution");
    if (rules.interactor && !test.validator_flags.empty())
      refuse(test.file(".in"), "has arguments for the interactor");
  }
  if (problem.scoring && !output_validator_paths(package).empty())
    package.note(package.root(),
                 "an output that its validator accepts passes here, whatever its score");
  if (!rules.checker) return;
  rules.checker = [checker = rules.checker, last = tests.back()](
                      run::Runner& runner, const judge::Case& test, std::string_view output) {
    if (!test.stored.empty()) return checker(runner, test, output);
    judge::Case flagged = test;
    flagged.checker_flags = last.validator_flags;
    flagged.checker_name = last.validator_name;
    return checker(runner, flagged, output);
  };
}

std::optional<std::string> statement_of(const Package& package) {
  std::optional<Path> best;
  for (const Path& file : package.statement_files()) {
    if (file.extension() != ".tex" && file.extension() != ".md") continue;
    if (!best || file.stem() == "problem.en" || file.stem() == "problem") best = file;
  }
  if (!best) return std::nullopt;
  return package.metadata().with_constants(os::read_text(*best));
}

std::optional<run::Program> reference_of(const Package& package, const judge::Problem& problem) {
  Submissions submissions = submissions_of(package, problem);
  std::stable_partition(submissions.all.begin(), submissions.all.end(), is_in_c);
  for (const Submission& submission : submissions.all) {
    if (submission.merit != Submission::Merit::accepted) continue;
    try {
      return submissions.build(submission).program;
    } catch (const building::MissingTool&) {
      continue;
    } catch (const building::CompileError&) {
      package.note(submission.path, "does not compile, so it is not the reference");
    }
  }
  return std::nullopt;
}

}  // namespace clove::package
