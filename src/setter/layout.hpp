// Where each part of a problem goes in a package.
#pragma once

#include <string>
#include <vector>

#include "setter/review.hpp"

namespace clove::setter {

// The files that need no run: metadata, statement and validators. Throws if one cannot be made.
os::Files static_files(const Materials& materials, Version version);

// The tests, and each solution in the class that its verdicts put it in.
void add_reviewed(const Review& review, const Materials& materials, Version version,
                  os::Files& files);

// The classes of the format that a solution's failures fall in, the gravest first.
std::vector<std::string> classes_of(const Performance& performance);

}  // namespace clove::setter
