// The folders that runs and builds use.
#pragma once

#include <string>
#include <vector>

#include "os/files.hpp"

namespace clove::run {

// Clove's folder in the one that an XDG variable names, or else in `usual` below HOME. Empty if
// there is neither.
Path user_folder(const char* variable, std::string_view usual);

// Sorted. None if the folder cannot be read.
std::vector<std::string> names_in(const Path& folder);

// Removes what is in a folder, also where a program took our permissions away.
void empty_folder(const Path& folder);
// The same, and then the folder itself.
void remove_folder(const Path& folder);

}  // namespace clove::run
