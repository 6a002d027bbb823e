#include "load/settings.hpp"

#include <algorithm>
#include <array>

#include "run/command_line.hpp"
#include "text/parse.hpp"
#include "text/split.hpp"
#include "text/suggest.hpp"
#include "text/yaml.hpp"

namespace clove::load {
namespace {

using Use = Option::Use;

std::int64_t mebibytes(const std::string& value, std::uint64_t most) {
  return static_cast<std::int64_t>(text::integer_within(value, 1, most));
}

// A flag on the command line has no value.
bool is_on(const std::string& value) {
  const std::string word = text::lower_case(value);
  if (word.empty() || word == "true" || word == "yes" || word == "on") return true;
  if (word == "false" || word == "no" || word == "off") return false;
  throw text::Error("expected true or false, found " + text::in_quotes(value));
}

// Programs run in a folder of their own, and must not be sent out of it.
std::string file_name(const std::string& value) {
  if (value.empty() || value == "." || value == ".." || value.find('/') != std::string::npos)
    throw text::Error("expected a file name without a folder, found " + text::in_quotes(value));
  return value;
}

Path program_path(const std::string& value) {
  if (value.empty()) throw text::Error("expected a program, found nothing");
  return value;
}

Path existing_folder(const std::string& value) {
  if (!fs::is_directory(value)) throw text::Error(text::printable(value) + " is not a folder");
  return fs::absolute(value);
}

judge::JudgeProgram::Convention checker_style(const std::string& value) {
  using enum judge::JudgeProgram::Convention;
  const std::string word = text::lower_case(value);
  if (word == "testlib") return testlib;
  if (word == "icpc") return icpc;
  if (word == "cms") return cms;
  throw text::Error("expected testlib, icpc or cms, found " + text::in_quotes(value));
}

judge::CompareBy compare_by(const std::string& value) {
  const std::vector<std::string> names(judge::compare_names.begin(), judge::compare_names.end());
  const auto found = std::ranges::find(names, text::lower_case(value));
  if (found == names.end())
    throw text::Error(
        fmt::format("expected {}, found {}", text::listed(names, "or"), text::in_quotes(value)));
  return static_cast<judge::CompareBy>(found - names.begin());
}

constexpr const char* checker_or_compare =
    "give --checker or --compare, not both: a checker decides alone";
constexpr const char* checker_or_tolerance =
    "give --checker or --tolerance, not both: a checker decides alone";

constexpr auto option_table = std::to_array<Option>({
    {"time-limit", "SECONDS", Use::running, "CPU time for one run (default: the problem's, or 2)",
     [](auto& value, auto& set) { set.time_limit = text::number_within(value, 0.001, 86400); }},
    {"memory-limit", "MIB", Use::running, "peak memory (default: the problem's, or 512)",
     [](auto& value, auto& set) { set.memory_limit = mebibytes(value, 1 << 20); }},
    {"output-limit", "MIB", Use::running, "output (default: the problem's, or 64)",
     [](auto& value, auto& set) { set.output_limit = mebibytes(value, 4096); }},
    {"flags", "FLAGS", Use::running, "more compiler flags for the solution",
     [](auto& value, auto& set) {
       set.build.flags = run::split_words(value);
       set.has_flags = true;
     }},
    {"sanitize", "", Use::running, "catch memory errors and undefined behaviour",
     [](auto& value, auto& set) { set.build.sanitize = is_on(value); }},
    {"include", "DIR", Use::running, "where every C and C++ program also finds headers",
     [](auto& value, auto& set) { set.build.include.push_back(existing_folder(value)); }},
    {"input-file", "NAME", Use::running, "programs find the input in that file too",
     [](auto& value, auto& set) { set.input_file = file_name(value); }},
    {"output-file", "NAME", Use::running, "a program that writes that file answers in it",
     [](auto& value, auto& set) { set.output_file = file_name(value); }},
    {"checker", "PROGRAM", Use::judging, "decides as in testlib: PROGRAM input output answer",
     [](auto& value, auto& set) { set.checker = program_path(value); }},
    {"checker-style", "STYLE", Use::judging,
     "how the checker is called: testlib (the default), icpc or cms",
     [](auto& value, auto& set) { set.checker_style = checker_style(value); }},
    {"compare", "HOW", Use::judging,
     "tokens (the default), lines, exact, first-line, any-order or yes-no",
     [](auto& value, auto& set) { set.compare = compare_by(value); }},
    {"tolerance", "EPS", Use::judging, "numbers agree within EPS, absolute or relative",
     [](auto& value, auto& set) { set.tolerance = text::number_within(value, 0, 1e18); }},
    {"ignore-case", "", Use::judging, "Yes is YES",
     [](auto& value, auto& set) { set.ignore_case = is_on(value); }},
    {"interactor", "PROGRAM", Use::judging,
     "talks to the solution, as in testlib: PROGRAM input output [answer]",
     [](auto& value, auto& set) { set.interactor = program_path(value); }},
    {"validator", "PROGRAM", Use::searching,
     "reads an input, and exits with 0 or 42 if it is valid",
     [](auto& value, auto& set) { set.validator = program_path(value); }},
    {"reference", "PROGRAM", Use::searching, "a solution that is right, if slow",
     [](auto& value, auto& set) { set.reference = program_path(value); }},
});

void read_key(const Option& option, const text::Yaml& yaml, const Path& folder,
              Settings& settings) {
  if (!yaml) yaml.fail("expected a value");
  std::vector<std::string> values;
  if (!yaml.is_list()) {
    values = {yaml.text()};
  } else if (option.name == "flags") {
    values = {run::quoted_command(yaml.words())};
  } else {
    values = option.repeats() ? yaml.words() : std::vector{yaml.text()};
  }
  for (std::string& value : values) {
    try {
      if (option.names_file() && !value.empty()) value = (folder / value).lexically_normal();
      option.read(value, settings);
    } catch (const text::Error& error) {
      yaml.fail(error.what());
    }
  }
}

std::vector<Settings::Generator> generators_in(const text::Yaml& yaml, const Path& folder) {
  std::vector<Settings::Generator> generators;
  if (!yaml) return generators;
  for (const std::string& line : yaml.is_list() ? yaml.words() : std::vector{yaml.text()}) {
    try {
      const std::vector<std::string> words = run::split_words(line);
      const Path file = program_path(words.empty() ? "" : words[0]);
      generators.push_back(
          {line, (folder / file).lexically_normal(), {words.begin() + 1, words.end()}});
    } catch (const text::Error& error) {
      yaml.fail(error.what());
    }
  }
  return generators;
}

}  // namespace

building::BuildOptions Settings::with_users_flags(building::BuildOptions options,
                                                  const Path& source) const {
  if (has_flags) return options;
  const std::vector<std::string> own = user.flags_for(source);
  options.flags.insert(options.flags.begin(), own.begin(), own.end());
  return options;
}

run::Limits Settings::applied_to(run::Limits limits) const {
  limits.seconds = time_limit.value_or(limits.seconds);
  limits.memory_mib = memory_limit.value_or(limits.memory_mib);
  limits.output_mib = output_limit.value_or(limits.output_mib);
  return limits;
}

run::Program Settings::with_files(run::Program program) const {
  program.input_file = input_file;
  program.output_file = output_file;
  return program;
}

std::span<const Option> all_options() { return option_table; }

Settings settings_of(const GivenOptions& given, Settings stored) {
  const auto gives = [&given](std::string_view name) {
    return std::ranges::any_of(given, [name](auto& entry) { return entry.first->name == name; });
  };
  if (gives("checker") && gives("tolerance")) throw text::Error(checker_or_tolerance);
  if (gives("checker") && gives("compare")) throw text::Error(checker_or_compare);
  Settings settings = std::move(stored);
  if (gives("checker")) {
    settings.tolerance.reset();
    settings.compare.reset();
    settings.checker_style = Settings().checker_style;  // the stored one is another checker's
  }
  if (gives("tolerance") || gives("compare")) settings.checker.clear();
  if (gives("include")) settings.build.include.clear();
  for (const auto& [option, value] : given) {
    try {
      option->read(value, settings);
    } catch (const text::Error& error) {
      throw text::Error(fmt::format("--{}: {}", option->name, error.what()));
    }
  }
  return settings;
}

Configuration read_configuration(const Path& file, const std::string& shown_as) {
  const text::Yaml yaml(shown_as, os::read_file(file, text::Yaml::max_file_size));
  std::vector<std::string> known{"name", "url", "author", "source", "license", "generators"};
  for (const Option& option : option_table) known.emplace_back(option.name);
  yaml.allow_only(known);
  yaml.refuse_repeated_keys();

  Configuration configuration{yaml["name"].text(),   yaml["url"].text(),     yaml["author"].text(),
                              yaml["source"].text(), yaml["license"].text(), {}};
  configuration.settings.generators = generators_in(yaml["generators"], file.parent_path());
  for (const std::string& key : yaml.keys()) {
    const auto option = std::ranges::find(option_table, key, &Option::name);
    if (option != option_table.end())
      read_key(*option, yaml[key], file.parent_path(), configuration.settings);
  }
  if (yaml["checker"] && yaml["tolerance"]) yaml["tolerance"].fail(checker_or_tolerance);
  if (yaml["checker"] && yaml["compare"]) yaml["compare"].fail(checker_or_compare);
  return configuration;
}

void add_user_config(Settings& settings) {
  settings.user = read_user_config();
  if (settings.build.include.empty()) settings.build.include = settings.user.include;
}

Settings own_settings_in(const Path& folder, const GivenOptions& given) {
  const Path file = folder / "clove.yaml";
  std::error_code unknown;
  Settings settings = settings_of(
      given, fs::exists(file, unknown) ? read_configuration(file, file).settings : Settings());
  add_user_config(settings);
  return settings;
}

}  // namespace clove::load
