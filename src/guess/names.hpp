#pragma once

#include <map>
#include <string>

#include "guess/outline.hpp"

namespace clove::guess {

// The names that a statement would use: t tests, n and m for sizes, lists a and b, ranges l and r.
std::map<const Column*, std::string> names_for(const Outline& outline);

}  // namespace clove::guess
