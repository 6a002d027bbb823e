// Running a language's build command, through the cache.
#pragma once

#include "building/sources.hpp"
#include "run/runner.hpp"

namespace clove::building {

// The name of the folder in which a build keeps the sources that it had to convert or rename.
inline constexpr std::string_view clean_copies = "clove-copies";

// Fills the empty folder `out`.
void compile(const Sources& sources, const BuildOptions& options, const Path& out);

// A language's compiler, with the flags of one build.
class Compiler {
 public:
  Compiler(const Sources& sources, const BuildOptions& options);

  [[nodiscard]] const Words& tool() const { return tool_; }
  // Those of the build command, with these words for its sources and this folder for its output.
  [[nodiscard]] Words arguments(const Words& sources, const Path& out) const;
  // The words that the user gave: in the tool's variable, and as flags.
  [[nodiscard]] Words users_words() const;
  [[nodiscard]] Key tool_key() const;
  [[nodiscard]] Key command_key() const;  // the tool, and all that it is told but the sources

  run::Result invoke(run::Runner& runner, Words arguments) const;

 private:
  const Sources& sources_;
  const BuildOptions& options_;
  Words tool_;
};

// The prerequisites of all rules in a makefile.
Words prerequisites_in(const Path& makefile);

bool mentions(std::string_view text, std::initializer_list<std::string_view> parts);

}  // namespace clove::building
