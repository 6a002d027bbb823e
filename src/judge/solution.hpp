// A solution that is ready to be judged, and how a problem makes one of a file.
#pragma once

#include <functional>

#include "building/builder.hpp"

namespace clove::judge {

struct Solution {
  run::Program program;
  Path files = {};  // what it finds in its working folder; empty if nothing
};

// Both ways to build throw building::CompileError.
struct SolutionBuilder {
  building::BuildOptions options = {};
  // A package may add files of its own to a solution.
  std::function<Solution(const Path&, const building::BuildOptions&)> build =
      [](const Path& file, const building::BuildOptions& with) {
        return Solution{building::build(file, with)};
      };

  Solution operator()(const Path& file) const { return build(file, options); }
};

}  // namespace clove::judge
