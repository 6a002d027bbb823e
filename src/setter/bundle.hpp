// Gathering a setter's programs with all that they need, so that they build far from their folder.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "judge/problem.hpp"
#include "os/archive.hpp"

namespace clove::setter {

// The files of one program. They lie side by side, since DOMjudge flattens subfolders and BAPCtools
// refuses them.
struct Bundle {
  os::Files files = {};
  std::string main = {};
  bool needs_its_name = false;  // as a Java source does
};

// As the format wants text: with LF after each line, the last one too.
std::string as_text_file(std::string_view text);

// What the user named for a program: its main source, or else the executable itself.
Path file_of(const run::Program& program);

// With the headers or modules that it brings in, and under a name that compiles.
Bundle bundle_solution(const Path& file, const std::vector<Path>& include);

// These put a program behind the convention of a package. They throw for a language that judges do
// not run validators in.

Bundle bundle_input_validator(const judge::Problem& problem);

// The checker, the interactor or both, as one output validator.
Bundle bundle_output_validator(const judge::Problem& problem);

}  // namespace clove::setter
