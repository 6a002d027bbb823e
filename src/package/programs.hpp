// Finding and building a package's programs, each a file or a folder.
#pragma once

#include "judge/problem.hpp"
#include "package/package.hpp"

namespace clove::package {

// A program is called by its file's name, with or without the extension.
bool is_called(const Path& program, std::string_view name);

std::vector<Path> input_validator_paths(const Package& package);
// None if the default validator is to rule.
std::vector<Path> output_validator_paths(const Package& package);

// A validator or a grader.
struct Helper {
  run::Program program;
  Path files;  // its own, as its build left them
};

// A folder may have `build` and `run` scripts. Throws building::MissingTool for a language that is
// not installed or that Clove does not run, and building::CompileError.
Helper build_helper(const Package& package, const Path& path);

// For a helper without which nothing can be judged. Whatever goes wrong is a plain text::Error, so
// that it cannot pass for a fault of a submission.
run::Program build_needed(const Package& package, const Path& path, std::string_view role);

// What submissions.yaml says of a program. Where it is silent, the files decide.
struct BuildHints {
  std::string language;     // its code, such as "python3"
  std::string entry_point;  // a file, or a Java class
};

// With the package's included files. `path` may be outside the package. Throws as build_helper.
judge::Solution build_submission(const Package& package, const Path& path,
                                 const building::BuildOptions& options = {},
                                 const BuildHints& hints = {});

}  // namespace clove::package
