// Printing the results of `verify` on a package.
#pragma once

#include "package/verification.hpp"

namespace clove::cli {

void print_verification(const package::Verification& verification);

}  // namespace clove::cli
