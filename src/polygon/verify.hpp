// Holding a Polygon package to what it claims.
#pragma once

#include "package/verification.hpp"
#include "text/observer.hpp"

namespace clove::polygon {

// After Ctrl-C, gives what it has found so far.
package::Verification verify_package(const package::VerifyRequest& request,
                                     const text::Observer& observer);

}  // namespace clove::polygon
