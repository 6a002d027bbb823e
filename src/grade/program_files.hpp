// Telling which files of a folder make its one program.
#pragma once

#include <vector>

#include "os/files.hpp"

namespace clove::grade {

struct ProgramFiles {
  Path main;
  std::vector<Path> others = {};  // sources that the compiler does not find by itself
};

// Whether it is named as a source in one of the languages.
bool is_source(const Path& file);

void refuse_empty_or_huge(const Path& source);

// Throws if there is no program, or more than one. Its messages name files from `root`.
ProgramFiles program_among(const std::vector<Path>& files, const Path& root);

}  // namespace clove::grade
