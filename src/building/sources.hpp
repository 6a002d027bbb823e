// What is to be built, and how a build fails.
#pragma once

#include <atomic>

#include "building/language.hpp"
#include "building/toolchain.hpp"
#include "run/program.hpp"

namespace clove::building {

struct BuildOptions {
  std::vector<std::string> flags = {};  // they win over those of the language's row
  bool sanitize = false;                // without the runtime for it, the build throws MissingTool
  std::vector<Path> include = {};       // folders of headers, for C and C++
  const std::atomic<bool>* cancelled = nullptr;  // when it becomes true, the build throws
  // Of the program, and of the compiler while it reads the program. A foreign one is always alone.
  run::Trust trust = run::Trust::own;
  // It is built and run from a private copy, as on a judge, and so finds no file beside it.
  bool alone = false;
  std::vector<Path> own_files = {};  // what else goes into that copy
  bool keep_in_cache = true;         // the program is the same either way
};

// Shortened, and safe for a terminal.
std::string shown_log(std::string_view compiler_words);

// The compiler refused the source.
class CompileError : public text::Error {
 public:
  CompileError(const std::string& name, std::string_view compiler_words);

  std::string log;  // as shown_log() gives it
};

struct Sources {
  std::string name;  // for messages
  const Language* language = nullptr;
  Path directory;                // where the compiler runs
  Words files;                   // from there; the main one first
  std::string entry_class = {};  // if the family starts a class; empty if Clove is to choose
  std::vector<Path> header_folders = {};  // from `directory`; those of a project
};

// For compilers and build scripts.
inline constexpr run::Limits build_limits{60, 4096, 2048};

}  // namespace clove::building
