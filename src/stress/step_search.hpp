// One step of a search, on several threads.
#pragma once

#include "stress/schedule.hpp"

namespace clove::stress {

// Adds its cases to `result`. The bounds in `options` are those of this step alone.
void search_step(SharedSearchState& shared, const SearchStep& step, const SearchOptions& options,
                 SearchResult& result, const text::Observer& observer);

}  // namespace clove::stress
