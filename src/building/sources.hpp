// What is to be built, and how a build fails.
#pragma once

#include <atomic>

#include "building/cache.hpp"
#include "building/language.hpp"
#include "run/program.hpp"

namespace clove::building {

struct BuildOptions {
  std::vector<std::string> flags;
  bool sanitize = false;           // without the runtime for it, the build throws MissingTool
  std::vector<Path> include = {};  // folders of headers, for C and C++
  const std::atomic<bool>* cancelled = nullptr;  // when it becomes true, the build throws
  // For a program that runs a few times and is not built again: no cache, and no quick starts.
  bool once = false;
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
  std::vector<std::string> files;  // from there; at least one
  Key identity;                    // tells them from other sources; included files come on top
  std::string entry_point = {};    // a Java class, or one of the files; empty if Clove is to choose

  // For languages in which one file brings in the others: the entry point, or else the file that is
  // called __main__ or main, or else the first.
  [[nodiscard]] const std::string& main_file() const;
};

// For compilers and build scripts.
inline constexpr run::Limits build_limits{60, 4096, 2048};

}  // namespace clove::building
