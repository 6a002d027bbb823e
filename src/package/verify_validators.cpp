#include <algorithm>

#include "os/threads.hpp"
#include "package/programs.hpp"
#include "package/test_data.hpp"
#include "package/verify.hpp"
#include "text/split.hpp"

namespace clove::package {
namespace {

class InputValidator {
 public:
  InputValidator(const Package& package, const Path& path) : package_(package), path_(path) {
    if (path.extension() == ".viva")
      throw building::MissingTool("Clove has no interpreter for .viva files");
    if (is_checktestdata())
      helper_.program = {package.shown(path),
                         {building::find_tool("checktestdata", "for .ctd files"), path}};
    else
      helper_ = build_helper(package, path);
  }

  // For each input, why the validator refuses it, if it does.
  [[nodiscard]] std::vector<judge::Rejection> refusals(const std::vector<TestData>& inputs,
                                                       int jobs) const {
    // The arguments are read first, since the YAML library is not for threads.
    std::vector<std::vector<std::string>> arguments(inputs.size());
    for (std::size_t i = 0; i < inputs.size() && !is_checktestdata(); ++i)
      arguments[i] = inputs[i].flags_of_input_validator(path_);
    std::vector<judge::Rejection> faults(inputs.size());
    std::atomic<std::size_t> next = 0;
    os::on_threads(jobs, [&](int) {
      run::Runner runner;
      for (std::size_t i = 0; (i = next++) < inputs.size();)
        faults[i] = refusal(runner, inputs[i], arguments[i]);
    });
    return faults;
  }

 private:
  [[nodiscard]] bool is_checktestdata() const { return path_.extension() == ".ctd"; }

  judge::Rejection refusal(run::Runner& runner, const TestData& input,
                           const std::vector<std::string>& arguments) const {
    lay_out_files(input.file(".files"), runner.work_folder());
    const run::Limits& limits = package_.metadata().validator_limits;
    const run::Result result =
        runner.run(helper_.program, limits,
                   {.arguments = arguments, .input_from = os::open_for_reading(input.file(".in"))});
    if (result.exited_with(is_checktestdata() ? 0 : 42)) return std::nullopt;
    std::string fault = describe_ending(result, limits);
    const std::string words = run::tail_of(result.output + result.errors);
    if (!words.empty()) fault += fmt::format(": {}", text::lines_of(words).back());
    return fault;
  }

  // It works among its own files and those of the test.
  void lay_out_files(const Path& of_test, const Path& folder) const {
    if (!helper_.files.empty()) fs::copy(helper_.files, folder, fs::copy_options::recursive);
    for (const Path& file : package_.entries(of_test)) {
      if (fs::exists(folder / file.filename()))
        package_.fail(file, package_.shown(path_) + " has a file of the same name");
      fs::copy(file, folder / file.filename(), fs::copy_options::recursive);
    }
  }

  const Package& package_;
  Path path_;
  Helper helper_;
};

CheckResult verify_valid_inputs(const std::string& name, const InputValidator& validator,
                                const std::vector<TestData>& inputs, int jobs) {
  const std::vector<judge::Rejection> faults = validator.refusals(inputs, jobs);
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
      const std::vector<judge::Rejection> caught = validator.refusals(not_refused, jobs);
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
  verify_outputs(package, problem, "invalid_output", verification.validators);
  verify_outputs(package, problem, "valid_output", verification.validators);
}

}  // namespace clove::package
