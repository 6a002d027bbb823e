#pragma once

#include <string>

#include "guess/outline.hpp"

namespace clove::guess {

// The text of the shape. Beside each range that is a guess, a comment says what the samples had.
std::string printed(const Outline& outline);

}  // namespace clove::guess
