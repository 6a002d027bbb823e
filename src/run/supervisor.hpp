// A small helper process that owns a temporary folder and starts programs for Clove.
//
// It is a separate process for three reasons. A child starts with the peak memory of its parent on
// its record, so the parent must be small. It adopts whatever a program leaves running, and so
// can end it. And when its socket closes, even because Clove was killed, it cleans up.
#pragma once

#include <sys/types.h>

#include "run/folders.hpp"
#include "run/process/protocol.hpp"

namespace clove::run {

class Supervisor {
 public:
  // The folder is made in `parent`, or else in TMPDIR or /tmp.
  explicit Supervisor(const Path& parent = {});
  Supervisor(const Supervisor&) = delete;
  Supervisor& operator=(const Supervisor&) = delete;
  ~Supervisor();

  [[nodiscard]] const Path& folder() const { return folder_; }
  [[nodiscard]] pid_t id() const { return id_; }

  // The program gets `descriptors` as 0, 1, 2 and so on. One Report follows on socket().
  void start(const Launch& launch, std::span<const int> descriptors) const;
  [[nodiscard]] int socket() const { return socket_.get(); }
  [[nodiscard]] Report report() const;
  // Ends the program, and all that it started.
  Report stop() const;  // NOLINT(*-nodiscard): the ending is what matters

 private:
  void hang_up();

  os::Descriptor socket_;
  pid_t id_ = 0;
  Path folder_;
};

// Every main() that uses a Supervisor calls this first. It does not return in a supervisor.
void serve_if_supervisor(int argc, char** argv);

}  // namespace clove::run
