// From what the user names to a Program. Throws CompileError, MissingTool or another text::Error.
#pragma once

#include "building/sources.hpp"

namespace clove::building {

// A source file, or an executable.
run::Program build(const Path& file, const BuildOptions& options = {});

// `home` keeps the result.
run::Program build(Sources sources, BuildOptions options, std::shared_ptr<run::TempDir> home);

}  // namespace clove::building
