// What `export` and `verify` share.
#pragma once

#include "cli/command.hpp"
#include "setter/export.hpp"

namespace clove::cli {

// `first`, then the options that bound the search for each solution.
std::vector<Parameter> with_budget_options(std::vector<Parameter> first);

// Checks a problem folder or a built-in problem, and prints what was found.
setter::Draft draft_and_report(const std::string& name, const Arguments& arguments,
                               setter::Version version);

// The whole of `verify`, for what is no package.
ExitCode verify_folder(const std::string& name, const Arguments& arguments);

}  // namespace clove::cli
