// What Polygon's tags claim of a package's solutions.
#pragma once

#include "package/expectations.hpp"
#include "polygon/package.hpp"

namespace clove::polygon {

// All but those tagged "do-not-run". The package must outlive the result.
package::Submissions tagged_solutions(const Package& package);

}  // namespace clove::polygon
