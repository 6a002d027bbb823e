#pragma once

#include <string>

#include "guess/ranges.hpp"

namespace clove::guess {

// The text of a shape. Beside each range that is a guess, a comment says what the samples had.
std::string printed(const Outline& outline, const RuleSet& rules, Reach reach);

}  // namespace clove::guess
