// A built-in problem as a package.
#pragma once

#include "builtin/builtin.hpp"
#include "os/archive.hpp"

namespace clove::setter {

enum class Version { legacy, v2025_09 };

os::Files package_of(const builtin::BuiltIn& problem, Version version);

// To a new or empty folder, or to a new file whose name ends in ".zip". All of it, or nothing.
void write_package(const os::Files& files, const Path& destination);

}  // namespace clove::setter
