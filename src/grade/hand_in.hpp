// From what a student hands in to a program that runs.
#pragma once

#include <deque>

#include "judge/problem.hpp"

namespace clove::grade {

class HandIn {
 public:
  // `path` is a file, or a folder or zip that holds one program among other things. Throws
  // building::CompileError, or another text::Error that says why there is nothing to run.
  HandIn(const Path& path, const judge::Problem& problem);

  [[nodiscard]] const judge::Solution& solution() const { return solution_; }

 private:
  // The files in a folder or zip, less those that tools leave there.
  std::vector<Path> files_in(const Path& container);
  void build(const Path& path, const judge::Problem& problem);

  struct Unpacked {
    Path archive;
    std::unique_ptr<run::TempDir> folder;
  };

  std::deque<Unpacked> unpacked_;  // the innermost first; a script runs from there
  judge::Solution solution_;
};

}  // namespace clove::grade
