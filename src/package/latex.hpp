#pragma once

#include "builtin/statement.hpp"

namespace clove::package {

// The body of a statement, without samples. The newest format has environments for the sections
// "Input" and "Output".
std::string latex_of(const std::vector<builtin::Block>& statement, bool with_environments);

}  // namespace clove::package
