// Telling which of some files make a program, and where it starts.
#pragma once

#include <vector>

#include "building/language.hpp"

namespace clove::building {

struct ProgramFiles {
  Path main;
  std::vector<Path> others = {};  // sources that the compiler does not find by itself
};

// What is known beforehand. The files decide the rest.
struct ProgramHints {
  const Language* language = nullptr;  // sources in others are passed over
  Path main = {};                      // it is a source, whatever its name
  // As in a package: all sources are built together, and without `main` the program starts in the
  // one called __main__ or main, or else in the first.
  bool is_one_program = false;
};

// Throws if there is no program, or more than one. Its messages name files from `root`.
ProgramFiles program_among(const std::vector<Path>& files, const Path& root,
                           const ProgramHints& hints = {});

// Whether it is named as a source in one of the languages.
bool is_source(const Path& file);

void refuse_empty_or_huge(const Path& source);

}  // namespace clove::building
