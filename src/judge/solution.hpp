// A solution that is ready to be judged, and how a problem makes one of a file.
#pragma once

#include <functional>

#include "building/builder.hpp"

namespace clove::judge {

struct Solution {
  run::Program program;
  Path files = {};                      // what it finds in its working folder; empty if nothing
  building::BuildOptions options = {};  // to build its main source again
  std::shared_ptr<const void> unpacked = {};  // keeps the files of an archive
};

// All ways to build throw building::CompileError.
struct SolutionBuilder {
  building::BuildOptions options = {};
  // A package may add files of its own to a solution.
  std::function<Solution(const Path&, const building::BuildOptions&)> build =
      [](const Path& file, const building::BuildOptions& with) {
        return Solution{building::build(file, with)};
      };

  // A file, or a folder or archive that holds one program.
  Solution operator()(const Path& path) const;
  // The same, of the files that a `pattern` such as "ex1.*" picks, unless that is empty.
  [[nodiscard]] Solution handed_in(const Path& path, const std::string& pattern) const;
};

}  // namespace clove::judge
