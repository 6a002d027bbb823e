// The sandbox round every build and run. sandbox_linux.cpp tells how it works.
#pragma once

#include <optional>
#include <string>

namespace clove::run {

// For --no-sandbox. It holds for the whole process, so call it before anything runs.
void turn_sandbox_off();

// Why this system cannot confine programs. Nothing if it can, or if the sandbox is turned off.
std::optional<std::string> why_no_sandbox();

// Throws text::Error if there is such a reason. No foreign program starts without this, but a
// caller that takes an error for one program's fault should ask first.
void require_sandbox();

// For tests: later runs use no more of Landlock than a kernel with this version of it has.
void hold_landlock_to(int version);

}  // namespace clove::run
