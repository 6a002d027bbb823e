// The user's own config.yaml, for the solutions that the user writes.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "os/files.hpp"

namespace clove::load {

struct UserConfig {
  std::map<std::string, std::vector<std::string>> flags = {};  // by the name of a language
  std::vector<Path> include = {};
  Path template_file = {};  // which a new problem folder starts with

  [[nodiscard]] std::vector<std::string> flags_for(const Path& source) const;
};

// Empty if the user has no home.
Path user_config_file();

// Empty if there is no such file.
UserConfig read_user_config(const Path& file = user_config_file());

}  // namespace clove::load
