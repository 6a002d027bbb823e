#include "package/test_data.hpp"

#include <algorithm>

#include "text/parse.hpp"

namespace clove::package {
namespace {

// The names of both versions; drafts mix them.
void apply_settings(const Package& package, const Path& file, TestData& test) {
  const text::Yaml settings = package.yaml(file);
  if (settings["args"]) test.arguments = settings["args"].words();
  for (const std::string ending : {"_flags", "_args"}) {
    if (const text::Yaml flags = settings["output_validator" + ending])
      test.validator_flags = flags.words();
    if (const text::Yaml flags = settings["input_validator" + ending])
      test.input_validator_flags = flags;
  }
  if (package.metadata().scoring) return;
  if (settings["grading"].text() == "custom")
    settings["grading"].fail("custom graders are not supported");
  for (const std::string& flag : settings["grader_flags"].words()) {
    if (flag != "first_error" && flag != "worst_error")
      settings["grader_flags"].fail(flag + " is not supported");
  }
}

void apply_group_settings(const Package& package, const Path& folder, TestData& test) {
  apply_settings(package, folder / "testdata.yaml", test);
  apply_settings(package, folder / "test_group.yaml", test);
}

void collect(const Package& package, const Path& folder, TestData inherited,
             std::vector<TestData>& tests) {
  apply_group_settings(package, folder, inherited);
  std::multimap<std::string, Path> by_base_name;
  for (const Path& path : package.entries(folder)) {
    const bool is_group = fs::is_directory(path) && path.extension() != ".files";
    if (is_group || path.extension() == ".in")
      by_base_name.emplace(is_group ? path.filename() : path.stem(), path);
  }
  for (const auto& [base_name, path] : by_base_name) {
    if (fs::is_directory(path)) {
      collect(package, path, inherited, tests);
      continue;
    }
    TestData& test = tests.emplace_back(inherited);
    test.base = folder / base_name;
    test.name = test.base.lexically_relative(package.root() / "data");
    if (!package.metadata().legacy) apply_settings(package, test.file(".yaml"), test);
    const std::vector<std::string>& common = package.metadata().validator_flags;
    test.validator_flags.insert(test.validator_flags.begin(), common.begin(), common.end());
  }
}

}  // namespace

judge::Case TestData::load() const {
  return {os::read_file(file(".in")), os::read_file(file(".ans")), arguments, validator_flags,
          base};
}

std::vector<std::string> TestData::flags_of_input_validator(const std::string& validator) const {
  const text::Yaml& setting = input_validator_flags;
  std::vector<std::string> flags = !setting.is_map() ? setting.words()
                                   : setting["name"].text() == validator
                                       ? setting["flags"].words()
                                       : setting[validator].words();
  flags.insert(flags.end(), arguments.begin(), arguments.end());
  return flags;
}

std::vector<TestData> tests_in(const Package& package, const std::string& group) {
  TestData top;
  apply_group_settings(package, package.root() / "data", top);
  std::vector<TestData> tests;
  collect(package, package.root() / "data" / group, top, tests);
  return tests;
}

std::vector<TestData> judged_tests(const Package& package) {
  std::vector<TestData> tests = tests_in(package, "sample");
  std::ranges::move(tests_in(package, "secret"), std::back_inserter(tests));
  if (tests.empty()) package.fail(package.root() / "data", "no tests in sample/ or secret/");
  for (const TestData& test : tests) {
    if (!fs::is_regular_file(test.file(".ans")))
      package.fail(test.file(".in"),
                   "no answer beside it: expected " + test.file(".ans").filename().string());
  }
  return tests;
}

judge::Comparison comparison_of(const std::vector<std::string>& flags, bool legacy) {
  judge::Comparison comparison{.case_sensitive = false};
  const auto refuse = [](const std::string& why) {
    throw text::Error("its output validator flags are wrong: " + why);
  };
  const auto read_tolerance = [&](std::size_t flag, std::optional<double>& tolerance) {
    const auto number = text::real_number(flag + 1 < flags.size() ? flags[flag + 1] : "");
    if (!number || *number < 0 || *number > 1e300L) refuse(flags[flag] + " needs a number");
    if (tolerance && !legacy) refuse("a tolerance is given twice");
    tolerance = static_cast<double>(*number);
  };
  for (std::size_t i = 0; i < flags.size(); ++i) {
    const std::string& flag = flags[i];
    if (flag == "case_sensitive") {
      comparison.case_sensitive = true;
    } else if (flag == "space_change_sensitive") {
      comparison.space_sensitive = true;
    } else if (flag == "float_absolute_tolerance") {
      read_tolerance(i++, comparison.absolute_tolerance);
    } else if (flag == "float_relative_tolerance") {
      read_tolerance(i++, comparison.relative_tolerance);
    } else if (flag == "float_tolerance") {
      read_tolerance(i, comparison.absolute_tolerance);
      read_tolerance(i++, comparison.relative_tolerance);
    } else {
      refuse("the default validator has no flag " + text::in_quotes(flag));
    }
  }
  return comparison;
}

}  // namespace clove::package
