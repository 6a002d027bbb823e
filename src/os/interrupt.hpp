// Ctrl-C and its kin, turned into an exception so that work in hand can be kept.
#pragma once

#include <csignal>

namespace clove::os {

struct Interrupted {};

// From now on SIGINT, SIGTERM and SIGHUP are noted instead of ending the process.
void catch_interrupts();

bool interrupted();
void throw_if_interrupted();

// Ends the process with the signal that was noted, if any, as the calling shell expects.
void end_if_interrupted();

// Holds those signals back, so that none ends the process while a file or folder is half made.
class SignalsHeld {
 public:
  SignalsHeld();
  SignalsHeld(const SignalsHeld&) = delete;
  SignalsHeld& operator=(const SignalsHeld&) = delete;
  ~SignalsHeld();

 private:
  sigset_t before_{};
};

}  // namespace clove::os
