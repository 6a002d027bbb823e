// Trying a package's checker before it is believed.
#pragma once

#include <string>

#include "judge/problem.hpp"
#include "package/verification.hpp"

namespace clove::package {

// Why the checker cannot tell right from wrong, such as "accepts an empty output". It may reject a
// test's answer, since a package's answers need not be outputs.
judge::Rejection checker_flaw(const judge::Problem& problem);

// Adds a failure for that flaw, and a warning if the checker needs an output's final newline.
void verify_checker(const judge::Problem& problem, const std::string& name,
                    Verification& verification);

}  // namespace clove::package
