// A temporary folder that goes away with its owner, even if Clove is killed.
#pragma once

#include "run/supervisor.hpp"

namespace clove::run {

class TempDir {
 public:
  // It is made in `parent`, or else in TMPDIR or /tmp.
  explicit TempDir(const Path& parent = {}) : cleaner_(parent) {}

  [[nodiscard]] const Path& path() const { return cleaner_.folder(); }

 private:
  Supervisor cleaner_;  // only another process can clean up after SIGKILL
};

}  // namespace clove::run
