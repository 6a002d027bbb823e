// Running a package's example submissions, whatever its format.
#pragma once

#include <optional>

#include "judge/problem.hpp"
#include "package/expectations.hpp"
#include "package/verification.hpp"
#include "text/observer.hpp"

namespace clove::package {

// With only those chosen that one of the `names` fits, if there are any. A name is a path, or a
// glob for a submission's class, name or file. Refuses one that fits nothing.
Submissions chosen(Submissions submissions, const std::vector<std::string>& names);

// Adds a result for each that is chosen, and the derived time limit. After Ctrl-C, those so far.
void verify_submissions(const Submissions& submissions, const judge::Problem& problem, int jobs,
                        const text::Observer& observer, Verification& verification);

// Runs only the submissions that bound the limit from below.
std::optional<double> derive_time_limit(const Submissions& submissions,
                                        const judge::Problem& problem, int jobs,
                                        const text::Observer& observer);

}  // namespace clove::package
