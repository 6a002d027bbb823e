// Searching a package, in any format, for inputs that defeat submissions which pass its tests.
#pragma once

#include "judge/problem.hpp"
#include "package/verification.hpp"

namespace clove::package {

// A search begins with a problem's tests, and a package has enough of them to use up its time. So
// only the smallest stay, without the scoring. Gives how many were dropped.
std::size_t keep_smallest_tests(judge::Problem& problem);

// Adds the search's result, or says why there is none. `open` gives the package as a problem with
// new inputs and a reference, under that time limit.
void search_passing_submissions(const std::function<judge::Problem(double seconds)>& open,
                                const stress::ManyOptions& options, const text::Observer& observer,
                                Verification& verification);

}  // namespace clove::package
