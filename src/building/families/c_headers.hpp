// Which headers a C or C++ source names, and where a compiler looks for them.
#pragma once

#include <vector>

#include "building/cached_build.hpp"
#include "building/family.hpp"

namespace clove::building {

// Those beside the file and in `folders`, and testlib.h wherever it is installed.
std::vector<Import> local_headers(const Path& file, std::string_view source,
                                  const std::vector<Path>& folders);

// The files that were read, and each place where a new file would be found instead of one of them
// or would change what __has_include says. `installed` is as for is_installed().
Watched with_places_of_headers(const std::vector<Path>& read,
                               const std::vector<Path>& search_folders,
                               const std::vector<Path>& installed);

}  // namespace clove::building
