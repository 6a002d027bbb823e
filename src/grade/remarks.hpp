// What a teacher wants to know of a run, beyond its verdict.
#pragma once

#include "judge/rules.hpp"

namespace clove::grade {

// The exception that ended it, or that only layout or a prompt sets its output apart from the
// answer. Empty if there is nothing to say. Safe for a terminal.
std::string remark_on(const judge::Rules& rules, const judge::Case& test,
                      const judge::Outcome& outcome, const Path& source);

}  // namespace clove::grade
