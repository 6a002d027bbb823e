// Inputs with their answers, made once so that many programs can be tried on them.
#pragma once

#include <vector>

#include "stress/search.hpp"

namespace clove::stress {

// The cases that a search would try. The smallest come first, and the rest are in an order that is
// always the same, but mixes sizes and kinds. One that is too long for the reference has no answer.
// Throws if no input could be checked.
std::vector<judge::Case> bank_cases(const Matchup& of_the_reference, const SearchOptions& options,
                                    const text::Observer& observer);

}  // namespace clove::stress
