// The parts of a build that are particular to a family of languages. Each fills in the commands of
// `program`, whose home holds the empty folder `out`.
#pragma once

#include "building/sources.hpp"

namespace clove::building {

void prepare_c(const Sources& sources, const BuildOptions& options, const Path& out,
               run::Program& program);
void prepare_java(Sources sources, const BuildOptions& options, const Path& out,
                  run::Program& program);
void prepare_python(const Sources& sources, const BuildOptions& options, const Path& out,
                    run::Program& program);

// The language's run command for a finished build, starting with an absolute path.
Words run_command(const Sources& sources, const BuildOptions& options, const Path& out);

}  // namespace clove::building
