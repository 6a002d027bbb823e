// A file in memory. Unlike a pipe it never makes anybody wait, and RLIMIT_FSIZE bounds it.
#pragma once

#include "os/files.hpp"

namespace clove::run {

class MemoryFile {
 public:
  MemoryFile();

  [[nodiscard]] int descriptor() const { return file_.get(); }
  void reset(std::string_view contents = {}) const;
  [[nodiscard]] std::size_t size() const;
  [[nodiscard]] std::string read(std::size_t offset, std::size_t size) const;

 private:
  os::Descriptor file_;
};

}  // namespace clove::run
