// Small things for which each system has a call of its own.
#pragma once

#include <string>

#include "os/files.hpp"

namespace clove::run {

// Such as "SIGSEGV (Segmentation fault)", or "signal 40".
std::string signal_text(int signal);

bool is_on_noexec_mount(const Path& file);

// The side of a pseudo-terminal that a program gets.
os::Descriptor other_side_of(const os::Descriptor& terminal);

}  // namespace clove::run
