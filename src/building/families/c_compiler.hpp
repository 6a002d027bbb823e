// Compiling C and C++, with what makes that or starting quicker wherever the compiler takes it: a
// precompiled header, static linking, and the server of programs/server.c.
#pragma once

#include "building/sources.hpp"
#include "run/runner.hpp"

namespace clove::building {

// Empty files that a build leaves in its folder, to say which server is linked in.
inline constexpr const char* forks_mark = "server-forks";
inline constexpr const char* resets_mark = "server-resets";

// Also lists the files that were included, in `out`/program.d.
run::Result compile_c(const Sources& sources, const BuildOptions& options, run::Runner& runner,
                      const Path& out);

// Changes whenever the server's code does.
Key c_server_key();

}  // namespace clove::building
