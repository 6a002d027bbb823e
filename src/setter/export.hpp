// What `export` does, and `verify` on a problem folder, from start to finish.
#pragma once

#include "setter/layout.hpp"

namespace clove::setter {

struct Draft {
  Review review;
  os::Files files;  // of the package; none if a claim is false
};

// Throws if the problem cannot be made into a package, whatever its solutions do.
Draft draft_package(const Materials& materials, Version version, const Budget& budget,
                    const text::Observer& observer);

}  // namespace clove::setter
