// One program as people hand it in: a file, or a folder or archive that holds it among other
// things.
#pragma once

#include <deque>
#include <memory>
#include <string>
#include <vector>

#include "building/sources.hpp"

namespace clove::building {

// It keeps an archive unpacked, so the program's sources last as long as it does.
class Submission {
 public:
  // A `pattern` such as "ex1.*" says which file is the program, in any letter case. Throws a
  // text::Error that says why there is nothing to run.
  explicit Submission(const Path& path, const std::string& pattern = "");

  [[nodiscard]] const Path& main() const { return main_; }

  // The options with which main() is built together with the rest.
  [[nodiscard]] BuildOptions with_own_files(BuildOptions options) const;

  // Calls builder(main(), with_own_files(options)). Its errors name files as they were handed in.
  template <class Builder>
  auto built_by(const Builder& builder, const BuildOptions& options) const {
    try {
      return builder(main_, with_own_files(options));
    } catch (...) {
      rethrow_as_handed_in();
    }
  }

 private:
  void find_program(const std::string& pattern);
  std::vector<Path> files_in(const Path& container);
  [[noreturn]] void rethrow_as_handed_in() const;

  struct Unpacked {
    Path archive;
    std::shared_ptr<run::TempDir> folder;
  };

  Path path_;
  Path root_;  // of its files; empty for a lone one
  Path main_;
  std::vector<Path> files_;
  std::deque<Unpacked> unpacked_;  // the innermost first
};

}  // namespace clove::building
