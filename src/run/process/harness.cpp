#include "run/process/harness.hpp"

#include <poll.h>
#include <sys/wait.h>

#include "os/interrupt.hpp"
#include "os/stopwatch.hpp"
#include "run/process/ending.hpp"
#include "run/process/process_tree.hpp"
#include "text/split.hpp"

namespace clove::run {

Harness::Harness() : work_folder_(folder() / "work") {
  if (std::error_code error; !fs::create_directory(work_folder_, error))
    os::fail_system("make a folder in", folder().parent_path(), error.value());
}

Launch Harness::launch_of(const Program& program, const std::vector<std::string>& command,
                          const Limits& limits, const Job& job) const {
  Launch launch{
      .command = command,
      .environment = job.environment,
      .directory = job.directory.empty() ? work_folder_ : job.directory,
      .stack_bytes = static_cast<std::uint64_t>(std::min<std::int64_t>(limits.memory_mib, 8192))
                     << 20,
      .file_bytes = limits.output_bytes() + 1,
      // Only a backstop, for while Clove is suspended.
      .cpu_seconds = static_cast<std::uint64_t>(stopping_time(limits)) + 10,
      .confinement = confinement_of(program, job, work_folder_)};
  for (std::string& word : launch.command) {
    if (!word.starts_with('/'))
      word = text::replaced(word, "{memory}", std::to_string(limits.memory_mib));
  }
  std::ranges::copy(job.arguments, std::back_inserter(launch.command));
  std::ranges::copy(program.environment, std::back_inserter(launch.environment));
  launch.environment.push_back("TMPDIR=" + work_folder_.string());
  return launch;
}

std::optional<Ending> Harness::watch(const Program& program, const Limits& limits, const Job& job,
                                     const Watched& watched) {
  os::Stopwatch wall;
  os::Stopwatch since_runnable;
  std::uint64_t exchanges = 0;
  memory_together_kib_ = 0;
  pollfd report{watched.socket, POLLIN, 0};
  while (poll(&report, 1, 10) <= 0) {
    if (os::interrupted() || (job.cancelled != nullptr && *job.cancelled)) return Ending::signalled;
    const Usage usage = usage_below(supervisor.id(), watched.skipped_generations);
    if (usage.processes > 1)
      memory_together_kib_ = std::max(memory_together_kib_, usage.memory_kib);
    if (streams.overflow(limits)) return Ending::too_much_output;
    if (usage.memory_kib > allowed_kib(program, limits)) return Ending::out_of_memory;
    if (usage.seconds - watched.seconds_before > stopping_time(limits)) return Ending::out_of_time;
    if (job.is_kept_waiting && job.is_kept_waiting()) wall = {};
    // A program that waits for a core is not to blame, nor is one that has just ended.
    const std::uint64_t exchanges_before =
        std::exchange(exchanges, job.exchanges != nullptr ? job.exchanges->load() : 0);
    if (usage.runnable || exchanges > exchanges_before) since_runnable = {};
    if (wall.seconds() > limits.wall_seconds() * (since_runnable.seconds() < 0.25 ? 20 : 1))
      return Ending::out_of_wall_time;
  }
  return std::nullopt;
}

Result Harness::result_of(const ExitReport& report, const Limits& limits, const Job& job) {
  const auto status = static_cast<int>(report.status);
  Result result;
  result.ending = WIFSIGNALED(status) ? Ending::signalled : Ending::exited;
  result.code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
  result.seconds = static_cast<double>(report.microseconds) / 1e6;
  result.memory_kib = std::max(report.memory_kib, memory_together_kib_);
  result.refused = report.refused.data();
  result.ended_at = report.ended_at;
  streams.collect(limits, job.errors_kept, result);
  return result;
}

}  // namespace clove::run
