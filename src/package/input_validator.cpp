#include "package/input_validator.hpp"

#include "judge/helper_crash.hpp"
#include "text/split.hpp"

namespace clove::package {

InputValidator::InputValidator(const Package& package, const Path& path)
    : package_(package), path_(path) {
  if (path.extension() == ".viva")
    throw building::MissingTool("Clove has no interpreter for .viva files");
  if (is_checktestdata()) {
    helper_.program = {.name = package.shown(path),
                       .command = {building::find_tool("checktestdata", "for .ctd files"), path},
                       .sources = {path},
                       .trust = run::Trust::foreign};
  } else {
    helper_ = build_helper(package, path);
  }
}

std::vector<std::string> InputValidator::arguments_for(const TestData& test) const {
  return is_checktestdata() ? std::vector<std::string>() : test.flags_of_input_validator(path_);
}

judge::Rejection InputValidator::refusal(run::Runner& runner, std::string_view input,
                                         const std::vector<std::string>& arguments,
                                         const Path& test) const {
  lay_out_files(Path(test).replace_extension(".files"), runner.work_folder());
  const run::Limits& limits = package_.metadata().validator_limits;
  run::Result result = runner.run(helper_.program, limits, {input, arguments});
  if (result.exited_with(is_checktestdata() ? 0 : 42)) return std::nullopt;
  if (judge::has_crashed(result)) {
    result.errors += "\non " + (test.empty() ? text::in_quotes(input) : package_.shown(test));
    run::fail_helper("input validator", helper_.program, result, limits);
  }
  std::string fault = describe_ending(result, limits);
  const std::string words = run::tail_of(result.output + result.errors);
  if (!words.empty()) fault += fmt::format(": {}", text::lines_of(words).back());
  return fault;
}

// It works among its own files and those of the test.
void InputValidator::lay_out_files(const Path& of_test, const Path& folder) const {
  if (!helper_.files.empty()) fs::copy(helper_.files, folder, fs::copy_options::recursive);
  if (!package_.holds(of_test)) return;
  for (const Path& file : package_.entries(of_test)) {
    if (fs::exists(folder / file.filename()))
      package_.fail(file, package_.shown(path_) + " has a file of the same name");
    fs::copy(file, folder / file.filename(), fs::copy_options::recursive);
  }
}

}  // namespace clove::package
