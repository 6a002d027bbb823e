// A Polygon package as a Problem.
#pragma once

#include <memory>

#include "judge/problem.hpp"
#include "polygon/package.hpp"

namespace clove::polygon {

enum class WhichTests { all, with_stored_inputs };

// Builds the checker and the interactor, and makes what the tests lack. Only all the tests have a
// scoring. The checker has not been tried. Throws BadTest.
judge::Problem problem_of(const std::shared_ptr<const Package>& package, WhichTests which, int jobs,
                          const text::Observer& observer);

}  // namespace clove::polygon
