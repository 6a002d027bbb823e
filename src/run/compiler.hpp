// Compiling, through the cache.
#pragma once

#include "run/cache.hpp"
#include "run/language.hpp"
#include "run/program.hpp"

namespace clove::run {

struct BuildOptions {
  std::vector<std::string> flags;
  bool sanitize = false;
};

// The compiler refused the source.
class CompileError : public text::Error {
 public:
  CompileError(const std::string& name, std::string_view compiler_words);

  std::string log;  // shortened, and safe for a terminal
};

struct Sources {
  std::string name;  // for messages
  const Language* language = nullptr;
  Path directory;                  // where the compiler runs
  std::vector<std::string> files;  // from there; the entry point is last
  Key identity;                    // tells them from other sources; included files come on top
};

// For compilers and build scripts.
inline constexpr Limits build_limits{60, 4096, 2048};

// Fills the empty folder `out`. Says whether the fork server is linked in.
bool compile(const Sources& sources, const BuildOptions& options, const Path& out);

}  // namespace clove::run
