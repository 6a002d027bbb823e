// Where each part of a problem goes in a package.
#pragma once

#include "os/archive.hpp"
#include "setter/review.hpp"

namespace clove::setter {

enum class Version { legacy, v2025_09 };

// All that no run has a say in: the metadata, the statement and the validators.
os::Files frame_of(const Materials& materials, Version version);

// Then the tests, and each solution in the class that its verdicts put it in.
void add_reviewed(const Review& review, const Materials& materials, Version version,
                  os::Files& files);

}  // namespace clove::setter
