// From what the user names to a Program. Throws CompileError, MissingTool or another text::Error.
#pragma once

#include "building/sources.hpp"

namespace clove::building {

// A source file, or an executable.
run::Program build(const Path& file, const BuildOptions& options = {});

// `home` keeps the result. If the sources lie in it, they count as the program's private copy, and
// the cache knows them by their contents and not by their place.
run::Program build(const Sources& sources, const BuildOptions& options,
                   std::shared_ptr<run::TempDir> home);

}  // namespace clove::building
