#include "run/supervisor.hpp"

#include "run/process/cleaner.hpp"

namespace clove::run {

Supervisor::Supervisor() : process_(HelperProcess::Role::supervisor, Cleaner::shared()->socket()) {}

void Supervisor::start(const Launch& launch, std::span<const int> descriptors) const {
  if (!send_packet(socket(), encode(launch), descriptors))
    os::fail_system("start", launch.command[0]);
}

ExitReport Supervisor::report() const {
  const std::optional<ExitReport> report = receive_report(socket());
  if (!report) throw text::Error("lost the process that runs programs for Clove");
  return *report;
}

ExitReport Supervisor::stop() const {
  send_packet(socket(), stop_request);
  return report();
}

}  // namespace clove::run
