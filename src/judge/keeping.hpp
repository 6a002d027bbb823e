// Adding a failing input to a problem's folder, as a test.
#pragma once

#include "judge/problem.hpp"

namespace clove::judge {

// Throws, before the work of a search, if nothing could be kept.
void require_folder_to_keep_in(const Problem& problem);

// Gives the test's path without an extension. It is a new one, unless the folder has that input
// already.
Path keep_as_test(const Problem& problem, const Case& test);

}  // namespace clove::judge
