// The options that describe a problem.
#pragma once

#include <span>

#include "building/compiler.hpp"
#include "judge/compare.hpp"
#include "judge/judge_program.hpp"
#include "load/user_config.hpp"

namespace clove::load {

// What is not set is left to the problem.
struct Settings {
  struct Generator {
    std::string line;
    Path file;
    std::vector<std::string> arguments;
  };

  std::optional<double> time_limit;
  std::optional<std::int64_t> memory_limit;
  std::optional<std::int64_t> output_limit;
  building::BuildOptions build;
  bool has_flags = false;  // even if they are none
  UserConfig user;         // for what is not set here
  std::optional<judge::CompareBy> compare;
  std::optional<double> tolerance;
  bool ignore_case = false;
  std::string input_file;
  std::string output_file;
  Path checker;
  judge::JudgeProgram::Convention checker_style = judge::JudgeProgram::Convention::testlib;
  Path interactor;
  Path reference;
  Path validator;
  std::vector<Generator> generators;

  [[nodiscard]] run::Limits applied_to(run::Limits limits) const;
  // `options`, with the user's own flags for that source, unless others are set.
  [[nodiscard]] building::BuildOptions with_users_flags(building::BuildOptions options,
                                                        const Path& source) const;
  // With the files that it reads and writes.
  [[nodiscard]] run::Program with_files(run::Program program) const;
};

struct Option {
  // What a command must do for the option to matter. Each of the first three includes those
  // before it.
  enum class Use { running, judging, searching, generating };

  std::string_view name;        // without "--"
  std::string_view value_name;  // empty for a plain flag
  Use use;
  std::string_view help;
  // Throws text::Error, without a place.
  void (*read)(const std::string& value, Settings& settings);

  [[nodiscard]] bool names_file() const { return value_name == "PROGRAM" || repeats(); }
  [[nodiscard]] bool repeats() const { return name == "include"; }
  [[nodiscard]] bool serves(Use wanted) const {
    return wanted == Use::generating ? name == "validator" || name == "include" : use <= wanted;
  }
};

std::span<const Option> all_options();

// What the command line gives, in order.
using GivenOptions = std::vector<std::pair<const Option*, std::string>>;

// The command line wins over what is `stored` in a problem folder.
Settings settings_of(const GivenOptions& given, Settings stored = {});

// What a folder's clove.yaml says. Paths count from the folder.
struct Configuration {
  std::string name;
  std::string url;
  std::string author;
  std::string source;
  std::string license;
  Settings settings;
};
Configuration read_configuration(const Path& file, const std::string& shown_as);

// Fills in from the user's config.yaml what is not set.
void add_user_config(Settings& settings);

// For the user's own solution: what is given, over any clove.yaml in the folder, over config.yaml.
Settings own_settings_in(const Path& folder, const GivenOptions& given);

}  // namespace clove::load
