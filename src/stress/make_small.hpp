// Making a failure as small as can be. Edits cannot always lead from a long input to a short one:
// each may break a rule that only a validator knows, or the short one may fail for another reason.
// So where shrinking leaves a long input, a brief search among small ones follows.
#pragma once

#include "stress/minimise.hpp"

namespace clove::stress {

// `bounds` are those of the search that found the failure.
ShrinkStats make_small(Failure& failure, const Matchup& matchup, ShrinkOptions options,
                       const SearchOptions& bounds, const text::Observer& observer);

}  // namespace clove::stress
