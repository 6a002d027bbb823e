// A wrong reference would make every verdict of a search wrong, so it is held to the problem's
// tests.
#pragma once

#include "stress/trial.hpp"
#include "text/observer.hpp"

namespace clove::stress {

struct ReferenceCheck {
  std::size_t passed = 0;
  std::size_t left = 0;  // for want of time
};

// Runs the shortest tests first, and begins no more after `seconds` or after a time-out. Throws if
// the reference fails one.
ReferenceCheck check_reference(const Matchup& matchup, double seconds,
                               const text::Observer& observer);

}  // namespace clove::stress
