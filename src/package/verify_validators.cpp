#include <algorithm>

#include "package/checker_checks.hpp"
#include "package/input_validator.hpp"
#include "package/parallel_runs.hpp"
#include "package/verify.hpp"

namespace clove::package {
namespace {

// For each input, why the validator refuses it, if it does.
std::vector<judge::Rejection> refusals(const InputValidator& validator,
                                       const std::vector<TestData>& inputs, int jobs) {
  std::vector<std::vector<std::string>> arguments;
  arguments.reserve(inputs.size());
  for (const TestData& input : inputs) arguments.push_back(validator.arguments_for(input));
  std::vector<judge::Rejection> faults(inputs.size());
  run_for_each(inputs.size(), jobs, [&](run::Runner& runner, std::size_t i) {
    const Path file = inputs[i].file(".in");
    faults[i] = validator.refusal(runner, os::read_file(file), arguments[i], file);
  });
  return faults;
}

CheckResult verify_valid_inputs(const std::string& name, const InputValidator& validator,
                                const std::vector<TestData>& inputs, int jobs) {
  const std::vector<judge::Rejection> faults = refusals(validator, inputs, jobs);
  std::vector<std::string> complaints;
  for (std::size_t i = 0; i < faults.size(); ++i) {
    if (faults[i])
      complaints.push_back(
          fmt::format("data/{}.in is not valid: it {}", inputs[i].name, *faults[i]));
  }
  return summed_up(name, complaints, "accepts " + text::counted(inputs.size(), "input"));
}

void verify_inputs(const Package& package, int jobs, Verification& verification) {
  std::vector<CheckResult>& results = verification.validators;
  const std::vector<Path> paths = input_validator_paths(package);
  if (paths.empty())
    return results.push_back({"input_validators", Status::failed, "the package has none"});
  const std::vector<TestData> valid =
      tests_in(package, {"sample", "secret", "valid_output", "invalid_output"});
  std::vector<TestData> not_refused = tests_in(package, {"invalid_input"});
  const std::size_t invalid_inputs = not_refused.size();

  std::size_t skipped = 0;
  for (const Path& path : paths) {
    const std::string name = path.lexically_relative(package.root());
    try {
      const InputValidator validator(package, path);
      results.push_back(verify_valid_inputs(name, validator, valid, jobs));
      const std::vector<judge::Rejection> caught = refusals(validator, not_refused, jobs);
      for (std::size_t i = caught.size(); i-- > 0;) {
        if (caught[i]) not_refused.erase(not_refused.begin() + static_cast<std::ptrdiff_t>(i));
      }
    } catch (const building::MissingTool& error) {
      ++skipped;
      results.push_back({name, Status::skipped, error.what()});
    }
  }
  if (skipped == paths.size()) verification.unchecked.emplace_back("the inputs");
  if (invalid_inputs == 0) return;
  std::vector<std::string> complaints;
  complaints.reserve(not_refused.size());
  for (const TestData& input : not_refused)
    complaints.push_back(fmt::format("data/{}.in is accepted", input.name));
  results.push_back(summed_up("data/invalid_input", complaints,
                              text::counted(invalid_inputs, "input") + " refused"));
  if (skipped > 0 && !complaints.empty())
    results.back() = {"data/invalid_input", Status::skipped,
                      "it needs a validator that was skipped"};
}

void verify_outputs(const Package& package, const judge::Problem& problem, const std::string& group,
                    std::vector<CheckResult>& results) {
  const std::vector<TestData> tests = tests_in(package, {group});
  if (tests.empty()) return;
  if (package.metadata().interactive)
    return results.push_back({"data/" + group, Status::skipped, "the problem is interactive"});
  const bool should_accept = group == "valid_output";
  run::Runner runner;
  std::vector<std::string> complaints;
  for (const TestData& test : tests) {
    const bool accepted =
        !problem.rules.checker(runner, test.load(), os::read_file(test.file(".out"))).fault;
    if (accepted != should_accept)
      complaints.push_back(
          fmt::format("data/{}.out is {}", test.name, accepted ? "accepted" : "rejected"));
  }
  results.push_back(summed_up(
      "data/" + group, complaints,
      text::counted(tests.size(), "output") + (should_accept ? " accepted" : " rejected")));
}

}  // namespace

void verify_validators(const Package& package, const judge::Problem& problem, int jobs,
                       Verification& verification) {
  verify_inputs(package, jobs, verification);
  verify_checker(problem, "the output validator", verification);
  verify_outputs(package, problem, "invalid_output", verification.validators);
  verify_outputs(package, problem, "valid_output", verification.validators);
}

}  // namespace clove::package
