// What problem.yaml says about judging.
#pragma once

#include <map>

#include "package/time_margins.hpp"
#include "run/program.hpp"
#include "text/yaml.hpp"

namespace clove::package {

struct Metadata {
  bool legacy = true;
  bool scoring = false;
  bool validator_gives_scores = false;  // legacy only; in later versions it may always
  bool lower_is_better = false;
  bool interactive = false;
  int most_passes = 1;
  bool asks_for_validator = false;  // legacy only; in later versions its folder is the request
  std::vector<std::string> validator_flags;
  std::map<std::string, std::string> constants;  // by "{{name}}"
  std::vector<std::string> languages;            // the codes of those allowed; empty for all
  std::optional<double> code_kib;                // the limit on a submission's size

  run::Limits limits{.memory_mib = 2048};  // its time is only a default
  run::Limits validator_limits{60, 2048, 64};
  std::optional<double> time_limit;
  TimeMargins margins;

  [[nodiscard]] std::string with_constants(std::string text) const;
};

// Refuses kinds of problem that Clove cannot judge, by name.
Metadata read_metadata(const text::Yaml& yaml);

}  // namespace clove::package
