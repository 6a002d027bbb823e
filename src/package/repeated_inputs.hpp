// Tests that add nothing, since an earlier one is the same.
#pragma once

#include <string>
#include <vector>

#include "judge/problem.hpp"

namespace clove::package {

// A warning for each input that occurs more than once. With scores, only a repeat within a group
// counts, since subtasks share tests on purpose.
std::vector<std::string> repeated_inputs(const judge::Problem& problem);

}  // namespace clove::package
