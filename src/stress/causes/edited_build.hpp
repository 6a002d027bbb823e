// Building a C or C++ program from a changed copy of its main source.
#pragma once

#include <string>

#include "judge/solution.hpp"

namespace clove::stress {

// In UTF-8, with LF.
std::string source_text_of(const Path& file);

// Those that it was built with. No form of a foreign program is trusted.
building::BuildOptions options_to_rebuild(const judge::Solution& solution);

// As if `file` held `source`. Throws building::CompileError.
judge::Solution build_edited(const judge::SolutionBuilder& builder, const Path& file,
                             const std::string& source, building::BuildOptions options);

}  // namespace clove::stress
