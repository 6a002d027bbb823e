// From what the user names to a Program. Throws CompileError, MissingTool or another text::Error.
#pragma once

#include "run/sources.hpp"

namespace clove::run {

// A source file, or an executable.
Program build(const Path& file, const BuildOptions& options = {});

// `home` keeps the result.
Program build(Sources sources, BuildOptions options, std::shared_ptr<TempDir> home);

}  // namespace clove::run
