// Keeping a build for as long as all that decided it is unchanged.
//
// What a build reads is known only afterwards. So its key first finds a list of paths, and the key
// together with the present state of those paths finds the result.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "building/cache.hpp"
#include "run/command_line.hpp"

namespace clove::building {

// The files that a build read, and the places where it would have read a file if there were one.
// Nothing if they are not all known.
using Watched = std::optional<std::vector<Path>>;

// The contents of each file, and which of the paths are missing.
Key state_of(const std::vector<Path>& watched);

void write_paths(const Path& file, const std::vector<Path>& paths);
std::vector<Path> read_paths(const Path& file);

// Fills `out` from the cache, or else by make(). Both folders are empty.
void build_through_cache(const Key& key, const Path& out, const Path& scratch,
                         const std::function<Watched()>& make);

// The prerequisites of all rules in a makefile.
run::Words prerequisites_in(const Path& makefile);

}  // namespace clove::building
