#include "package/package_problem.hpp"

#include "package/programs.hpp"
#include "package/scoring.hpp"

namespace clove::package {
namespace {

struct OutputValidator {
  Path source;
  judge::JudgeProgram program;
};

std::vector<OutputValidator> output_validators(const Package& package) {
  std::vector<OutputValidator> validators;
  for (const Path& path : output_validator_paths(package)) {
    validators.push_back(
        {path,
         {judge::JudgeProgram::Convention::icpc, build_needed(package, path, "output validator"),
          package.metadata().validator_limits}});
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

// Each validator that applies to the test must accept.
judge::Checker all_of(const std::vector<OutputValidator>& validators) {
  return [validators](run::Runner& runner, const judge::Case& test, std::string_view output) {
    judge::Ruling ruling;
    for (const auto& [source, program] : validators) {
      if (!test.checker_name.empty() && !is_called(source, test.checker_name)) continue;
      const judge::Ruling earlier = std::exchange(ruling, program.check(runner, test, output));
      ruling.message.insert(0, earlier.message);
      if (ruling.fault) break;
      if (!ruling.score) ruling.score = earlier.score;
    }
    return ruling;
  };
}

}  // namespace

judge::Problem problem_of(const std::shared_ptr<const Package>& package, bool ignore_case) {
  judge::Problem problem{.origin = {.name = package->shown(package->root())},
                         .rules = {.limits = package->metadata().limits}};
  problem.rules.limits.seconds =
      package->metadata().time_limit.value_or(problem.rules.limits.seconds);
  problem.rules.most_passes = package->metadata().most_passes;
  const JudgedData data = judged_data(*package);
  problem.scoring = scoring_of(package, data.top);
  for (const TestData& test : data.tests)
    problem.tests.push_back({test.name, [test] { return test.load(); }});

  const std::vector<OutputValidator> validators = output_validators(*package);
  if (ignore_case && !validators.empty())
    package->note(package->root(), "has its own output validator, so --ignore-case does nothing");
  if (package->metadata().interactive) {
    problem.rules.interactor = validators[0].program;
  } else {
    problem.rules.checker = validators.empty()
                                ? default_validator(*package, data.tests, ignore_case)
                                : all_of(validators);
  }
  problem.origin.unpacked = package;
  problem.builder.build = [package](const Path& file, const building::BuildOptions& options) {
    // Only by its full path is an example submission known as the package's, and distrusted.
    const Path full = fs::weakly_canonical(file);
    const bool is_example =
        package->holds(full) && *full.lexically_relative(package->root()).begin() == "submissions";
    return build_submission(*package, is_example ? full : file, options);
  };
  return problem;
}

}  // namespace clove::package
