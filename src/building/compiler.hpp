// Running a language's build command: in the sandbox, and through the cache.
#pragma once

#include <functional>

#include "building/build.hpp"
#include "building/cached_build.hpp"
#include "run/runner.hpp"

namespace clove::building {

class Compiler {
 public:
  explicit Compiler(Build& build);

  // Builds into Build::out, with these flags after the user's.
  using Attempt = std::function<run::Result(const Words& more_flags)>;
  Attempt rows_command();

  // What a family may add to the row's command.
  struct Recipe {
    Attempt attempt;
    // Nothing if the build cannot be kept.
    std::optional<Key> key = Key();
    // From the files that the build read, all paths whose state decides its result.
    std::function<Watched(std::vector<Path> read)> watch = [](auto read) { return read; };
  };

  // These fill Build::out, and add to the program's local files.
  void compile() { compile({rows_command()}); }
  void compile(const Recipe& recipe);

  // Runs the tool on the program's sources, with no more rights than the program has.
  run::Result invoke(Words arguments);
  // Runs it on nothing but Clove's own input. It may write in `folder`.
  run::Result probe(Words arguments, const Path& folder = {});
  // What such a run prints. Throws if it fails, since then the tool is broken.
  std::string ask(Words arguments);

  // Those of the row's command, with these words for its sources and this folder for its output.
  [[nodiscard]] Words arguments(const Words& sources, const Path& out, const Words& flags) const;
  // The row's flags for a sanitizer, if one is wanted, and then the user's.
  [[nodiscard]] const Words& flags() const { return flags_; }
  // Those, and the words that follow the tool in its variable.
  [[nodiscard]] Words chosen_words() const;
  // Tells this compiler from any other. Nothing for a wrapper that cannot be asked.
  const std::optional<Key>& tool_key();

  // A new folder that lasts as long as this object, and that the tool may read.
  Path scratch(std::string_view name);
  // Lets the tool read a file, or the headers and libraries in a folder.
  void share(const Path& path);

  Words environment;
  std::vector<Path> readable;
  std::vector<Path> writable;

 private:
  Words with_full_paths(Words words);
  run::Result start(run::Trust trust, run::Job job);
  std::optional<Key> key_of(const Recipe& recipe);
  void compile_anew(const Recipe& recipe);
  run::Result retried(const Recipe& recipe, run::Result first);
  [[nodiscard]] std::vector<Path> files_read() const;
  [[noreturn]] void fail(run::Result result);

  Build& build_;
  run::Runner runner_;
  Words tool_;
  Words flags_;
  std::optional<Key> tool_key_;
};

}  // namespace clove::building
