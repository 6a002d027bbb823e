// What `export`, and `verify` on a problem folder, found.
#pragma once

#include "setter/export.hpp"

namespace clove::cli {

// Which test defeats which solution, what the suite holds, and each false claim.
void print_review(const setter::Review& review, const judge::Problem& problem);

// The same, and then what was written.
void print_export(const setter::Result& result, const Path& destination);

}  // namespace clove::cli
