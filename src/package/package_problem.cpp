#include "package/package_problem.hpp"

#include "package/programs.hpp"
#include "package/test_data.hpp"

namespace clove::package {
namespace {

std::vector<Path> validator_paths(const Package& package) {
  const Metadata& metadata = package.metadata();
  if (metadata.legacy && !metadata.asks_for_validator) {
    if (!package.entries(package.root() / "output_validators").empty()) {
      package.note(package.root() / "output_validators",
                   "is not used, since problem.yaml has no `validation: custom`");
    }
    return {};
  }
  const Path single = package.root() / "output_validator";
  std::vector<Path> paths = package.entries(single);
  if (paths.empty()) {
    paths = package.entries(package.root() / "output_validators");
  } else if (paths.size() > 1 || !fs::is_directory(paths[0])) {  // it may be one folder deeper
    paths = {single};
  }
  if (paths.empty() && metadata.asks_for_validator)
    package.fail(package.root() / "problem.yaml",
                 "asks for an output validator, but the package has none");
  if (paths.size() > 1 && metadata.interactive)
    package.fail(paths[1], "an interactive problem can have only one output validator");
  return paths;
}

std::vector<judge::JudgeProgram> output_validators(const Package& package) {
  std::vector<judge::JudgeProgram> validators;
  for (const Path& path : validator_paths(package)) {
    try {
      validators.push_back({judge::JudgeProgram::Convention::icpc, build_validator(package, path),
                            package.metadata().validator_limits});
    } catch (const text::Error& error) {  // whatever its kind, it is the package's failure
      throw text::Error(fmt::format("cannot build the output validator {}: {}", package.shown(path),
                                    error.what()));
    }
  }
  return validators;
}

// Bad flags are refused before any run.
judge::Checker default_validator(const Package& package, const std::vector<TestData>& tests,
                                 bool ignore_case) {
  const bool legacy = package.metadata().legacy;
  for (const TestData& test : tests) {
    try {
      comparison_of(test.validator_flags, legacy);
    } catch (const text::Error& error) {
      package.fail(test.file(".in"), error.what());
    }
  }
  return [=](run::Runner& /*runner*/, const judge::Case& test, std::string_view output) {
    judge::Comparison comparison = comparison_of(test.checker_flags, legacy);
    if (ignore_case) comparison.case_sensitive = false;
    return judge::Ruling{judge::first_difference(output, *test.answer, comparison)};
  };
}

judge::Checker all_of(const std::vector<judge::JudgeProgram>& validators) {
  return [validators](run::Runner& runner, const judge::Case& test, std::string_view output) {
    judge::Ruling ruling;
    for (const judge::JudgeProgram& validator : validators) {
      if (!ruling.fault) ruling = validator.check(runner, test, output);
    }
    return ruling;
  };
}

}  // namespace

judge::Problem problem_of(const std::shared_ptr<const Package>& package, bool ignore_case) {
  judge::Problem problem{.name = package->shown(package->root()),
                         .limits = package->metadata().limits};
  problem.limits.seconds = package->metadata().time_limit.value_or(problem.limits.seconds);
  const std::vector<TestData> tests = judged_tests(*package);
  for (const TestData& test : tests)
    problem.tests.push_back({test.name, [test] { return test.load(); }});

  const std::vector<judge::JudgeProgram> validators = output_validators(*package);
  if (ignore_case && !validators.empty())
    package->note(package->root(), "has its own output validator, so --ignore-case does nothing");
  if (package->metadata().interactive) {
    problem.interactor = validators[0];
  } else {
    problem.checker =
        validators.empty() ? default_validator(*package, tests, ignore_case) : all_of(validators);
  }
  // This also keeps an unpacked archive for as long as the problem.
  problem.build = [package](const Path& file, const run::BuildOptions& options) {
    return build_submission(*package, file, options);
  };
  return problem;
}

}  // namespace clove::package
