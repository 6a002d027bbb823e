// The sanitizer stops the program, or the result follows its unset memory.
#pragma once

#include <vector>

#include "stress/causes/cause.hpp"
#include "stress/causes/sanitized_build.hpp"
#include "stress/trial.hpp"

namespace clove::stress {

// `verdict` is that of the ordinary build.
std::vector<Cause> try_sanitized(const Matchup& matchup, const SanitizedBuild& build,
                                 const judge::Case& test, Verdict verdict);

}  // namespace clove::stress
