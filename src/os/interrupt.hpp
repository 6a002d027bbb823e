// Ctrl-C and its kin, turned into an exception so that work in hand can be kept.
#pragma once

namespace clove::os {

struct Interrupted {};

// From now on SIGINT, SIGTERM and SIGHUP are noted instead of ending the process.
void catch_interrupts();

bool interrupted();
void throw_if_interrupted();

// Ends the process with the signal that was noted, if any, as the calling shell expects.
void end_if_interrupted();

}  // namespace clove::os
