// A temporary folder that goes away with its owner, even if Clove is killed.
#pragma once

#include <memory>

#include "run/folders.hpp"

namespace clove::run {

class Cleaner;

class TempDir {
 public:
  // It is made in `parent`, or else in TMPDIR or /tmp.
  explicit TempDir(const Path& parent = {});
  TempDir(const TempDir&) = delete;
  TempDir& operator=(const TempDir&) = delete;
  ~TempDir();

  [[nodiscard]] const Path& path() const { return path_; }

 private:
  std::shared_ptr<const Cleaner> cleaner_;
  Path path_;
};

}  // namespace clove::run
