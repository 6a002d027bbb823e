// The files on which a verdict depends, for --watch.
#pragma once

#include <vector>

#include "load/settings.hpp"

namespace clove::load {

// The solution and the problem's programs with all that they bring in, and its tests, shape,
// statement and settings. Nothing is built, and a file that is broken for now is no error.
std::vector<Path> watched_files(const Path& problem, const Path& solution,
                                const GivenOptions& given);

}  // namespace clove::load
