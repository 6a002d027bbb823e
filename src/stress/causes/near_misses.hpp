// The output would be accepted, if it were compared in another way.
#pragma once

#include "stress/causes/cause.hpp"
#include "stress/trial.hpp"

namespace clove::stress {

// Whether the trial got WA from a comparison that the user can change.
bool compares_tokens(const Problem& problem, const Trial& trial);

// Its message names the option that would help.
std::optional<Cause> near_miss_in(const Problem& problem, const Trial& trial);

}  // namespace clove::stress
