// One program on its way from sources to a Program, and the steps that families share.
#pragma once

#include "building/paths.hpp"
#include "building/sources.hpp"

namespace clove::building {

struct Build {
  Sources sources;
  BuildOptions options;
  run::Program program;  // has all but its commands
  Words tool;            // the compiler, or else the interpreter
  Path out;              // an empty folder in the program's home

  [[nodiscard]] const Language& language() const { return *sources.language; }
  [[nodiscard]] const Path& home() const { return program.home->path(); }
  [[nodiscard]] Path main_file() const {
    return (sources.directory / sources.files[0]).lexically_normal();
  }
  // Whether the sources lie in a private copy, with no files but the program's own.
  [[nodiscard]] bool is_alone() const { return lies_in(sources.directory, home()); }
};

// Compilers refuse UTF-16, and many an extension in another letter case, so such a source gives way
// to a copy. `heading` gives what is to stand above the text. Returns the folders of the originals,
// in which the copies must still find their neighbours.
std::vector<Path> use_clean_copies(Build& build,
                                   std::string (*heading)(const std::string& file) = nullptr);

// The row's run command for a finished build in `out`, starting with an absolute path.
Words run_command(const Build& build, const Path& out);

// The program that runs what the compiler made, such as java. Empty if the row names none.
Words runtime_of(const Build& build);

}  // namespace clove::building
