// A package as a Problem.
#pragma once

#include "judge/problem.hpp"
#include "package/package.hpp"

namespace clove::package {

// Reads the tests and builds the output validators. The time limit is only a default, unless the
// package states one. `ignore_case` overrules the default validator's `case_sensitive`.
judge::Problem problem_of(const std::shared_ptr<const Package>& package, bool ignore_case = false);

}  // namespace clove::package
