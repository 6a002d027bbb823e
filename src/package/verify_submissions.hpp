// Running a package's example submissions, whatever its format.
#pragma once

#include <optional>

#include "judge/problem.hpp"
#include "package/expectations.hpp"
#include "package/verification.hpp"
#include "text/observer.hpp"

namespace clove::package {

// Adds a result for each, and the derived time limit. After Ctrl-C, those so far.
void verify_submissions(const Submissions& submissions, const judge::Problem& problem, int jobs,
                        const text::Observer& observer, Verification& verification);

// Runs only the submissions that bound the limit from below.
std::optional<double> derive_time_limit(const Submissions& submissions,
                                        const judge::Problem& problem, int jobs,
                                        const text::Observer& observer);

}  // namespace clove::package
