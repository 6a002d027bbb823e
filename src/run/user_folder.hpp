#pragma once

#include <cstdlib>

#include "os/files.hpp"

namespace clove::run {

// Clove's folder in the one that an XDG variable names, or else in `usual` below HOME. Empty if
// there is neither.
inline Path user_folder(const char* variable, std::string_view usual) {
  const char* const chosen = std::getenv(variable);
  const char* const home = std::getenv("HOME");
  if (chosen != nullptr && chosen[0] == '/') return Path(chosen) / "clove";
  if (home != nullptr && home[0] == '/') return Path(home) / usual / "clove";
  return {};
}

}  // namespace clove::run
