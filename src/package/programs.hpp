// Building a package's validators and submissions, each a file or a folder.
#pragma once

#include "judge/problem.hpp"
#include "package/package.hpp"

namespace clove::package {

// Both throw run::MissingTool for a language that is not installed or that Clove does not run, and
// run::CompileError.

// A folder may have `build` and `run` scripts.
run::Program build_validator(const Package& package, const Path& path);

// With the package's included files. `path` may be outside the package.
judge::Solution build_submission(const Package& package, const Path& path,
                                 const run::BuildOptions& options = {},
                                 const std::string& entry_point = "");

}  // namespace clove::package
