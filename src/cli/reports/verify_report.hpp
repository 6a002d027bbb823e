// Printing the results of `verify` on a package.
#pragma once

#include "package/verify.hpp"

namespace clove::cli {

// Says whether every claim that was checked holds. Throws if none could be.
bool print_verification(const package::Verification& verification);

}  // namespace clove::cli
