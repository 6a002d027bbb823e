// What `export`, and `verify` on a problem folder, found.
#pragma once

#include "setter/review.hpp"

namespace clove::cli {

// Which test defeats which solution, what the suite holds, and each false claim.
void print_review(const setter::Review& review, const judge::Problem& problem);

}  // namespace clove::cli
