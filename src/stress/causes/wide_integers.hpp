// A C or C++ program in which each int has 64 bits.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "stress/trial.hpp"

namespace clove::stress {

// Types, decimal constants and the %d of formats change together, so that most programs still
// compile and mean the same. Lines keep their numbers.
std::string with_wide_integers(std::string_view source);

bool can_widen(const Solution& solution);

// Nothing if the solution is in another language, or no longer compiles.
std::optional<Solution> wide_build_of(const Matchup& matchup);

// One whose square could pass 32 bits.
bool has_a_large_number(std::string_view text);

}  // namespace clove::stress
