// Commands as data. Parsing, help, shell completion and the manual page are all made from it.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace clove::cli {

enum ExitCode : int { done = 0, verdict_against = 1, cannot_do = 2 };

// A name that starts with "--" is an option; any other stands for an argument in that place.
struct Parameter {
  std::string name;
  std::string value_name;  // of an option; empty for a plain flag
  std::string help;
  bool required = false;
  std::vector<std::string> words = {};  // for completion
  bool takes_file = false;
  bool repeats = false;
  bool is_folder_of_next =
      false;  // if left out, it is the folder of the file that the next one names

  [[nodiscard]] bool is_option() const { return name.starts_with("--"); }
};

// What the user gave, by parameter name. Each getter refuses a value that is not of its kind.
class Arguments {
 public:
  void set(const std::string& name, std::vector<std::string> values) {
    values_[name] = std::move(values);
  }

  [[nodiscard]] bool has(const std::string& name) const { return values_.contains(name); }
  [[nodiscard]] std::string text(const std::string& name, std::string_view fallback = "") const;
  // Of a parameter that repeats.
  [[nodiscard]] std::vector<std::string> texts(const std::string& name) const;
  [[nodiscard]] std::optional<std::uint64_t> integer(const std::string& name, std::uint64_t low,
                                                     std::uint64_t high) const;
  [[nodiscard]] std::optional<double> real(const std::string& name, double low, double high) const;
  // The first of `words` if it was not given.
  [[nodiscard]] std::string one_of(const std::string& name,
                                   const std::vector<std::string>& words) const;

 private:
  std::map<std::string, std::vector<std::string>> values_;
};

struct Details {
  std::vector<Parameter> parameters;
  std::vector<std::string> examples;
};

struct Command {
  const char* name;
  const char* summary;
  Details (*details)();  // a function, so that only the command that is called pays for them
  ExitCode (*run)(const Arguments&);
};

struct CommandGroup {
  const char* job;
  std::vector<const Command*> commands;
};

const std::vector<CommandGroup>& command_groups();
std::vector<const Command*> all_commands();

inline constexpr const char* tagline =
    "solve contest problems fast, and find the smallest input on which a solution fails";

// Parses the command line, and runs the command or prints the help.
ExitCode dispatch(int argc, const char* const* argv);

}  // namespace clove::cli
