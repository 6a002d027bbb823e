// What any run needs, however it is started: a supervisor, a working folder and three streams.
#pragma once

#include <optional>

#include "run/process/workspace.hpp"
#include "run/runner.hpp"
#include "run/supervisor.hpp"

namespace clove::run {

// Where the report on a run will come, and what of the supervisor's processes is not that run's.
struct Watched {
  int socket = -1;
  int skipped_generations = 0;
  double seconds_before = 0;
};

class Harness {
 public:
  Harness();

  [[nodiscard]] const Path& folder() const { return folder_.path(); }
  [[nodiscard]] const Path& work_folder() const { return work_folder_; }

  [[nodiscard]] Launch launch_of(const Program& program, const std::vector<std::string>& command,
                                 const Limits& limits, const Job& job) const;
  // Returns when there is a report to read, or with the reason to stop the program.
  std::optional<Ending> watch(const Program& program, const Limits& limits, const Job& job,
                              const Watched& watched);
  // With the contents of the streams, but before any limit is applied.
  Result result_of(const ExitReport& report, const Limits& limits, const Job& job);

 private:
  TempDir folder_;  // before the supervisor, so that it outlasts all programs
  Path work_folder_;
  // The most that watch() saw in several processes. The kernel keeps only the peak of each.
  std::int64_t memory_together_kib_ = 0;

 public:
  Supervisor supervisor;
  Streams streams;
};

}  // namespace clove::run
