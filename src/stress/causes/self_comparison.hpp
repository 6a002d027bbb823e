// With nothing to check its answers, a solution can still be caught contradicting itself.
#pragma once

#include "stress/causes/cause.hpp"
#include "stress/search.hpp"

namespace clove::stress {

struct Contradiction {
  Failure seen;  // shrunk; a wrong answer only against the solution's other answer
  // Nothing if the search met a crash or a limit instead.
  std::optional<Cause> warning;
};

// Whether the problem checks no answers, and one of the comparisons applies.
bool can_compare_with_itself(const Matchup& matchup);

// Searches for an input whose tests get other answers alone than together, and then for one on
// which a build with wide integers prints something else. `options` bound both searches together.
std::optional<Contradiction> compare_with_itself(const Matchup& matchup, SearchOptions options,
                                                 const text::Observer& observer);

}  // namespace clove::stress
