// Holding an ICPC package to what it claims.
#pragma once

#include "judge/problem.hpp"
#include "package/package.hpp"
#include "package/verification.hpp"

namespace clove::package {

// After Ctrl-C, gives what it has found so far.
Verification verify_package(const VerifyRequest& request, const text::Observer& observer);

// The input validators on every input, a trial of the output validator, and the package's own tests
// of both.
void verify_validators(const Package& package, const judge::Problem& problem, int jobs,
                       Verification& verification);

}  // namespace clove::package
