// The options that describe a problem.
#pragma once

#include <span>

#include "run/compiler.hpp"

namespace clove::load {

// What is not set is left to the problem.
struct Settings {
  std::optional<double> time_limit;
  std::optional<std::int64_t> memory_limit;
  std::optional<std::int64_t> output_limit;
  run::BuildOptions build;
  std::optional<double> tolerance;
  Path checker;
  Path reference;

  [[nodiscard]] run::Limits applied_to(run::Limits limits) const;
};

struct Option {
  // What a command must do for the option to matter. Each includes those before it.
  enum class Use { running, judging, searching };

  std::string_view name;        // without "--"
  std::string_view value_name;  // empty for a plain flag
  Use use;
  std::string_view help;
  // Throws text::Error, without a place.
  void (*read)(const std::string& value, Settings& settings);

  [[nodiscard]] bool names_file() const { return value_name == "PROGRAM"; }
};

std::span<const Option> all_options();

// What the command line gives, in order.
using GivenOptions = std::vector<std::pair<const Option*, std::string>>;

Settings settings_of(const GivenOptions& given);

}  // namespace clove::load
