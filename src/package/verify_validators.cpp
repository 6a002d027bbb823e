#include <algorithm>

#include "os/threads.hpp"
#include "package/programs.hpp"
#include "package/test_data.hpp"
#include "package/verify.hpp"
#include "text/split.hpp"

namespace clove::package {
namespace {

struct InputValidator {
  run::Program program;
  int accepting_code = 42;
};

InputValidator build_input_validator(const Package& package, const Path& path) {
  if (path.extension() == ".ctd")
    return {{package.shown(path), {run::find_tool("checktestdata", "for .ctd files"), path}}, 0};
  if (path.extension() == ".viva")
    throw run::MissingTool("Clove has no interpreter for .viva files");
  return {build_validator(package, path)};
}

// For each input, why the validator refuses it, if it does.
std::vector<judge::Fault> refusals(const Package& package, const InputValidator& validator,
                                   const std::string& name, const std::vector<TestData>& inputs,
                                   int jobs) {
  const run::Limits& limits = package.metadata().validator_limits;
  // The arguments are read first, since the YAML library is not for threads.
  std::vector<std::vector<std::string>> arguments;
  arguments.reserve(inputs.size());
  for (const TestData& input : inputs) arguments.push_back(input.flags_of_input_validator(name));
  std::vector<judge::Fault> faults(inputs.size());
  std::atomic<std::size_t> next = 0;
  os::on_threads(jobs, [&](int) {
    run::Runner runner;
    for (std::size_t i = 0; (i = next++) < inputs.size();) {
      const run::Result result = runner.run(
          validator.program, limits,
          {.arguments = arguments[i], .input_from = os::open_for_reading(inputs[i].file(".in"))});
      if (result.exited_with(validator.accepting_code)) continue;
      const std::string words = run::tail_of(result.output + result.errors);
      faults[i] = describe_ending(result, limits);
      if (!words.empty()) *faults[i] += fmt::format(": {}", text::lines_of(words).back());
    }
  });
  return faults;
}

ValidatorResult summed_up(std::string name, const std::vector<std::string>& complaints,
                          std::string success) {
  if (complaints.empty()) return {std::move(name), Status::ok, std::move(success)};
  return {std::move(name), Status::failed,
          complaints.size() == 1
              ? complaints[0]
              : fmt::format("{} (and {} more)", complaints[0], complaints.size() - 1)};
}

void verify_inputs(const Package& package, int jobs, std::vector<ValidatorResult>& results) {
  const std::vector<TestData> tests = judged_tests(package);
  std::vector<Path> paths = package.entries(package.root() / "input_validators");
  std::ranges::copy(package.entries(package.root() / "input_format_validators"),
                    std::back_inserter(paths));
  if (paths.empty())
    return results.push_back({"input_validators", Status::failed, "the package has none"});

  std::vector<TestData> not_refused = tests_in(package, "invalid_input");
  const std::size_t invalid_inputs = not_refused.size();
  bool all_ran = true;
  for (const Path& path : paths) {
    const std::string name = path.lexically_relative(package.root());
    try {
      const InputValidator validator = build_input_validator(package, path);
      const std::vector<judge::Fault> faults =
          refusals(package, validator, path.stem(), tests, jobs);
      std::vector<std::string> complaints;
      for (std::size_t i = 0; i < faults.size(); ++i) {
        if (faults[i])
          complaints.push_back(
              fmt::format("data/{}.in is not valid: it {}", tests[i].name, *faults[i]));
      }
      results.push_back(
          summed_up(name, complaints, "accepts " + text::counted(faults.size(), "input")));
      const std::vector<judge::Fault> caught =
          refusals(package, validator, path.stem(), not_refused, jobs);
      for (std::size_t i = caught.size(); i-- > 0;) {
        if (caught[i]) not_refused.erase(not_refused.begin() + static_cast<std::ptrdiff_t>(i));
      }
    } catch (const run::MissingTool& error) {
      all_ran = false;
      results.push_back({name, Status::skipped, error.what()});
    }
  }
  if (invalid_inputs == 0) return;
  std::vector<std::string> complaints;
  complaints.reserve(not_refused.size());
  for (const TestData& input : not_refused)
    complaints.push_back(fmt::format("data/{}.in is accepted", input.name));
  results.push_back(summed_up("data/invalid_input", complaints,
                              text::counted(invalid_inputs, "input") + " refused"));
  if (!all_ran && !complaints.empty()) results.back().status = Status::skipped;
}

void verify_outputs(const Package& package, const judge::Problem& problem, const std::string& group,
                    std::vector<ValidatorResult>& results) {
  const std::vector<TestData> tests = tests_in(package, group);
  if (tests.empty() || package.metadata().interactive) return;
  const bool should_accept = group == "valid_output";
  run::Runner runner;
  std::vector<std::string> complaints;
  for (const TestData& test : tests) {
    const bool accepted =
        !problem.checker(runner, test.load(), os::read_file(test.file(".out"))).fault;
    if (accepted != should_accept)
      complaints.push_back(
          fmt::format("data/{}.out is {}", test.name, accepted ? "accepted" : "rejected"));
  }
  results.push_back(summed_up(
      "data/" + group, complaints,
      text::counted(tests.size(), "output") + (should_accept ? " accepted" : " rejected")));
}

}  // namespace

std::vector<ValidatorResult> verify_validators(const Package& package,
                                               const judge::Problem& problem, int jobs) {
  std::vector<ValidatorResult> results;
  verify_inputs(package, jobs, results);
  verify_outputs(package, problem, "invalid_output", results);
  verify_outputs(package, problem, "valid_output", results);
  return results;
}

}  // namespace clove::package
