// A second copy of Clove's program that does one job for it, and outlives it if it is killed.
#pragma once

#include <sys/types.h>

#include "os/files.hpp"

namespace clove::run {

// Deaf to signals and away from the terminal, it ends only when its socket closes.
class HelperProcess {
 public:
  enum class Role { supervisor, cleaner };

  // It keeps the descriptor `held` open for as long as it lives.
  explicit HelperProcess(Role role, int held = -1);
  HelperProcess(const HelperProcess&) = delete;
  HelperProcess& operator=(const HelperProcess&) = delete;
  // Waits for it to end.
  ~HelperProcess();

  [[nodiscard]] pid_t id() const { return id_; }
  [[nodiscard]] int socket() const { return socket_.get(); }

 private:
  os::Descriptor socket_;
  pid_t id_ = 0;
};

}  // namespace clove::run
