// Shrinking a failure by running the real programs.
#pragma once

#include "stress/search.hpp"

namespace clove::stress {

struct Effort {
  std::size_t size_before = 0;
  std::uint64_t runs = 0;
  bool finished = true;  // not cut short by the clock or by Ctrl-C
};

// Replaces the failure's input with a smaller one of the same verdict, confirmed by an ordinary
// start. Stops after 60 s, or for a time-out after 10 s.
Effort minimise(Failure& failure, const Problem& problem, const Solution& solution,
                const text::Observer& observer);

}  // namespace clove::stress
