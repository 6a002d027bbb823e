// Writing a package: all of it or nothing, and never in place of anything.
#pragma once

#include "os/archive.hpp"
#include "text/observer.hpp"

namespace clove::setter {

// Throws unless it is a new or empty folder, or a new file whose name ends in ".zip" or ".kpp".
void refuse_taken(const Path& destination);

void write_package(const os::Files& files, const Path& destination,
                   const text::Observer::Message& warn);

}  // namespace clove::setter
