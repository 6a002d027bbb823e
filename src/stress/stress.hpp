// What `stress` does, from start to finish.
#pragma once

#include "stress/causes/investigation.hpp"
#include "stress/minimise.hpp"
#include "stress/reference_check.hpp"

namespace clove::stress {

struct Report {
  SearchResult search;
  std::optional<Effort> shrinking = {};
  ReferenceCheck reference_check = {};
  std::vector<Cause> warnings = {};  // only without a failure
};

// Searches, and shrinks what it finds. Throws if hardly a case could be checked. An investigation,
// if there is one, gets a share of the time.
Report find_failure(const Problem& problem, const Solution& solution, SearchOptions options,
                    Investigation* investigation, const text::Observer& observer);

}  // namespace clove::stress
