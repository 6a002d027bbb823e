// Building a program as a judge will: from its bundle alone, and without the flags of Clove's own.
#pragma once

#include <map>
#include <string>

#include "run/temp_dir.hpp"
#include "setter/materials.hpp"

namespace clove::setter {

// The programs that it gives need it to stay alive.
class PackageBuilder {
 public:
  PackageBuilder(const judge::Problem& problem, Version version);

  // Builds each solution once. Throws text::Error.
  const judge::Solution& solution(const JurySolution& solution);
  run::Program helper(const Bundle& bundle);

 private:
  // Gives the path of its main file, in a new folder.
  Path write(const Bundle& bundle);

  std::string cpp_standard_;  // as a flag
  run::TempDir home_;
  int bundles_written_ = 0;
  std::map<std::string, judge::Solution> solutions_;
};

}  // namespace clove::setter
