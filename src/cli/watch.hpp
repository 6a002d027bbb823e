// --watch, of judge and stress.
#pragma once

#include "cli/command.hpp"

namespace clove::cli {

Parameter watch_parameter();

// With --watch, this returns once for each run. A command calls it before it does anything else.
void watch_if_asked(const Arguments& arguments);

}  // namespace clove::cli
