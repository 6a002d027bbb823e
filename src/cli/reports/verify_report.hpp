// Printing the results of `verify`.
#pragma once

#include "package/verification.hpp"
#include "setter/review.hpp"

namespace clove::cli {

// The two halves of a package's report. Any search comes between them.
void print_checks(const package::Verification& verification);
void print_conclusion(const package::Verification& verification);

void print_verification_as_json(const package::Verification& verification);
// Of a problem folder.
void print_review_as_json(const setter::Review& review);

}  // namespace clove::cli
