// Telling a checker's or a validator's crash from its "no".
#pragma once

#include "run/program.hpp"

namespace clove::judge {

// Whether the program broke by accident. Many runtimes then exit with the very code by which a
// program rejects, so their last words decide. A failed assertion is meant, and is no crash.
bool has_crashed(const run::Result& result);

}  // namespace clove::judge
