// A small helper process that starts programs for Clove.
//
// It is a separate process for three reasons. A child starts with the memory of its parent on its
// record, so the parent must be small. It adopts whatever a program leaves running, and so can end
// it. And it does so when its socket closes, even because Clove was killed.
#pragma once

#include "run/process/helper.hpp"
#include "run/process/protocol.hpp"

namespace clove::run {

class Supervisor {
 public:
  Supervisor();

  [[nodiscard]] pid_t id() const { return process_.id(); }

  // The program gets `descriptors` as 0, 1, 2 and so on. One ExitReport follows on socket().
  void start(const Launch& launch, std::span<const int> descriptors) const;
  [[nodiscard]] int socket() const { return process_.socket(); }
  [[nodiscard]] ExitReport report() const;
  // Ends the program, and all that it started.
  ExitReport stop() const;  // NOLINT(*-nodiscard): the ending is what matters

 private:
  HelperProcess process_;
};

// The inside of that process.
[[noreturn]] void supervise();

// Every main() that runs programs or makes a TempDir calls this first. It does not return in a
// helper process.
void serve_if_supervisor(int argc, char** argv);

}  // namespace clove::run
