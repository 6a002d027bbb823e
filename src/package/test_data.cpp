#include "package/test_data.hpp"

#include <algorithm>

#include "package/programs.hpp"
#include "package/scoring.hpp"
#include "text/parse.hpp"
#include "text/split.hpp"
#include "text/suggest.hpp"

namespace clove::package {
namespace {

// The names of both versions; drafts mix them.
constexpr std::string_view keys_for_tests =
    "args input_validator_args output_validator_args input_validator_flags output_validator_flags "
    "input_visualizer_args output_visualizer_args static_validator_args full_feedback hint "
    "description";

// Refuses to give arguments to a validator that is not there, since none would get them.
void check_validator_name(const text::Yaml& place, const std::string& name,
                          const std::vector<Path>& validators) {
  std::vector<std::string> names;
  for (const Path& validator : validators) {
    if (is_called(validator, name)) return;
    names.push_back(validator.stem());
  }
  place.fail(fmt::format("there is no validator {}{}", text::in_quotes(name),
                         text::suggestion(name, names)));
}

void read_input_flags(const Package& package, const text::Yaml& flags, TestData& test) {
  test.input_validator_flags = flags;
  if (!flags.is_map()) return;
  const bool names_one = flags["name"] && !flags["name"].is_list();
  if (names_one) flags.allow_only({"name", "flags"});
  for (const std::string& name : names_one ? std::vector{flags["name"].text()} : flags.keys())
    check_validator_name(flags, name, input_validator_paths(package));
}

// The format says that a plain text names a validator, but packages use it for flags.
void read_output_flags(const Package& package, const text::Yaml& flags, TestData& test) {
  const std::vector<Path> validators = output_validator_paths(package);
  test.validator_name.clear();
  test.validator_flags = (flags.is_map() ? flags["flags"] : flags).words();
  if (flags.is_map()) {
    flags.allow_only({"name", "flags"});
    if (validators.empty() || !flags["name"]) return;
    test.validator_name = flags["name"].text();
    check_validator_name(flags["name"], test.validator_name, validators);
  } else if (validators.size() > 1 && std::ranges::any_of(validators, [&](const Path& path) {
               return !flags.is_list() && is_called(path, flags.text());
             })) {
    test.validator_name = flags.text();
    test.validator_flags.clear();
  }
}

void apply_settings(const Package& package, const text::Yaml& settings, TestData& test) {
  if (settings["args"]) test.arguments = settings["args"].words();
  for (const std::string ending : {"_flags", "_args"}) {
    if (const text::Yaml flags = settings["output_validator" + ending])
      read_output_flags(package, flags, test);
    if (const text::Yaml flags = settings["input_validator" + ending])
      read_input_flags(package, flags, test);
  }
}

// Applies the folder's settings to `inherited`.
DataFolder open_folder(const Package& package, const Path& path, TestData& inherited) {
  Path file = path / "test_group.yaml";
  if (!fs::exists(file))
    file = path / "testdata.yaml";
  else if (fs::exists(path / "testdata.yaml"))
    package.note(path / "testdata.yaml", "is ignored, since test_group.yaml is beside it");
  DataFolder folder{path.lexically_relative(package.root() / "data"), path, fs::exists(file),
                    package.yaml(file)};
  folder.settings.allow_only(
      text::words_of(fmt::format("{} {} {}", keys_for_tests, grader_keys, aggregation_keys)));
  apply_settings(package, folder.settings, inherited);
  return folder;
}

// A test whose input is lost or misnamed would otherwise vanish without a word.
void note_if_stray(const Package& package, const Path& file) {
  const std::string extension = text::lower_case(file.extension().string());
  const Path input = Path(file).replace_extension(".in");
  if (std::ranges::count(text::words_of(".in .ans .files .yaml .yml"), extension) == 0 ||
      file.filename() == "test_group.yaml" || file.filename() == "testdata.yaml" ||
      fs::exists(input)) {
    return;
  }
  package.note(file, fmt::format("is ignored: there is no {}", input.filename().string()));
}

TestData test_at(const Package& package, const Path& base, TestData test) {
  test.base = base;
  test.name = base.lexically_relative(package.root() / "data");
  if (!package.metadata().legacy) {
    const text::Yaml settings = package.yaml(test.file(".yaml"));
    settings.allow_only(text::words_of(keys_for_tests));
    apply_settings(package, settings, test);
  }
  const std::vector<std::string>& common = package.metadata().validator_flags;
  test.validator_flags.insert(test.validator_flags.begin(), common.begin(), common.end());
  return test;
}

// Adds the tests below `path`, and that folder to its parent.
void collect(const Package& package, const Path& path, TestData inherited, DataFolder& parent,
             std::vector<TestData>& tests) {
  DataFolder folder = open_folder(package, path, inherited);
  folder.first_test = tests.size();
  std::multimap<std::string, Path> by_base_name;
  for (const Path& entry : package.entries(path)) {
    const bool is_group = fs::is_directory(entry) && entry.extension() != ".files";
    if (is_group || entry.extension() == ".in")
      by_base_name.emplace(is_group ? entry.filename() : entry.stem(), entry);
    else
      note_if_stray(package, entry);
  }
  for (const auto& [base_name, entry] : by_base_name) {
    if (fs::is_directory(entry))
      collect(package, entry, inherited, folder, tests);
    else
      tests.push_back(test_at(package, path / base_name, inherited));
  }
  parent.end_test = folder.end_test = tests.size();
  if (folder.first_test < folder.end_test)
    parent.folders.push_back(std::move(folder));
  else if (folder.name.starts_with("secret/"))
    package.note(path, "is ignored: it holds no tests");
}

JudgedData data_in(const Package& package, const std::vector<std::string>& groups) {
  TestData inherited;
  JudgedData data{{}, open_folder(package, package.root() / "data", inherited)};
  for (const std::string& group : groups)
    collect(package, data.top.path / group, inherited, data.top, data.tests);
  return data;
}

}  // namespace

judge::Case TestData::load() const {
  return {os::read_file(file(".in")),
          os::read_file(file(".ans")),
          arguments,
          validator_flags,
          base,
          validator_name};
}

std::vector<std::string> TestData::flags_of_input_validator(const Path& validator) const {
  const text::Yaml& setting = input_validator_flags;
  std::vector<std::string> flags;
  if (!setting.is_map()) {
    flags = setting.words();
  } else if (setting["name"] && !setting["name"].is_list()) {
    if (is_called(validator, setting["name"].text())) flags = setting["flags"].words();
  } else {
    for (const std::string& key : setting.keys()) {
      if (is_called(validator, key)) flags = setting[key].words();
    }
  }
  flags.insert(flags.end(), arguments.begin(), arguments.end());
  return flags;
}

std::vector<TestData> tests_in(const Package& package, const std::vector<std::string>& groups) {
  return data_in(package, groups).tests;
}

JudgedData judged_data(const Package& package) {
  JudgedData data = data_in(package, {"sample", "secret"});
  if (data.tests.empty()) package.fail(data.top.path, "no tests in sample/ or secret/");
  for (const TestData& test : data.tests) {
    if (!fs::is_regular_file(test.file(".ans")))
      package.fail(test.file(".in"),
                   "no answer beside it: expected " + test.file(".ans").filename().string());
  }
  const std::vector<std::string> known =
      text::words_of("sample secret invalid_input invalid_output valid_output");
  for (const Path& entry : package.entries(data.top.path)) {
    if ((fs::is_directory(entry) || entry.extension() == ".in") &&
        std::ranges::count(known, entry.filename().string()) == 0) {
      package.note(entry, "is ignored: tests belong in sample/ or secret/");
    }
  }
  if (data.top.folders.back().name != "secret")
    package.note(data.top.path, "has no tests in secret/, so only the samples are judged");
  return data;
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
