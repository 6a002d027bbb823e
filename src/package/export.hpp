// A built-in problem as a package.
#pragma once

#include "package/archive.hpp"
#include "problems/problem.hpp"

namespace clove::package {

enum class Version { legacy, v2025_09 };

Files package_of(const problems::Problem& problem, Version version);

// To a new or empty folder, or to a new file whose name ends in ".zip". All of it, or nothing.
void write_package(const Files& files, const text::Path& destination);

}  // namespace clove::package
