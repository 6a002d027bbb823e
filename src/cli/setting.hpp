// What `export` and `verify` share.
#pragma once

#include "cli/command.hpp"
#include "setter/export.hpp"

namespace clove::cli {

// `first`, then the options that bound the search for each solution.
std::vector<Parameter> with_budget_options(std::vector<Parameter> first);

// With the options that both have.
setter::Request setter_request(const std::string& name, const Arguments& arguments);

// The whole of `verify`, for what is no package.
ExitCode verify_folder(const std::string& name, const Arguments& arguments);

}  // namespace clove::cli
