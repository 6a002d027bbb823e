// What `stress` and `shrink` do, from start to finish.
#pragma once

#include "stress/minimise.hpp"
#include "stress/reference_check.hpp"

namespace clove::stress {

struct Report {
  SearchResult search;
  std::optional<Effort> shrinking = {};
  ReferenceCheck reference_check = {};
};

// Searches, and shrinks what it finds. Throws if hardly a case could be checked.
Report find_failure(const Problem& problem, const Solution& solution, SearchOptions options,
                    const text::Observer& observer);

// An input that the user brings, as the choices that make it. Throws if it is not valid.
choice::Record record_of(const Problem& problem, text::Stream input);

// Shrinks such an input, if the solution fails on it. `name` is for messages.
Report shrink_failure(const Problem& problem, const Solution& solution, choice::Record script,
                      std::string_view name, const text::Observer& observer);

}  // namespace clove::stress
