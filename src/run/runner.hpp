// Runs outside programs under limits. It guards against accidents, not attackers.
#pragma once

#include <atomic>
#include <functional>
#include <optional>

#include "run/process/workspace.hpp"
#include "run/program.hpp"

namespace clove::run {

struct Job {
  std::string_view input = {};
  std::vector<std::string> arguments = {};
  Path directory = {};  // by default an empty one, which is cleared afterwards
  // In place of `input`, Result::output and Result::errors. Closed as soon as the program has them.
  os::Descriptor input_from = os::Descriptor();
  os::Descriptor output_to = os::Descriptor();
  os::Descriptor errors_to = os::Descriptor();
  const std::atomic<bool>* cancelled = nullptr;  // when it becomes true, the program is killed
  std::size_t errors_kept = 64 << 10;            // of longer stderr, the start and the end
  std::vector<std::string> environment = {};     // NAME=value, on top of the program's
  // While this is true, the program may be waiting for a person, and uses up no wall time.
  std::function<bool()> is_kept_waiting = {};
  // While this count rises, the program is at work with another, though it may always look asleep.
  const std::atomic<std::uint64_t>* exchanges = nullptr;
};

// One program at a time; a thread has its own.
class Runner {
 public:
  Runner();

  // Throws text::Error if the program cannot be started, and Interrupted after Ctrl-C.
  Result run(const Program& program, const Limits& limits, Job job = {});

  // The same through the program's server, which stays for the next call. Nothing if there is no
  // server or it cannot take this case; run() then has the answer. The memory that is reported may
  // be the peak of an earlier case.
  std::optional<Result> run_warm(const Program& program, const Limits& limits,
                                 std::string_view input,
                                 const std::atomic<bool>* cancelled = nullptr);

  // For files that a caller wants a program to see. Runs do not clear it.
  [[nodiscard]] const Path& folder() const { return supervisor_.folder(); }
  // Where programs run by default.
  [[nodiscard]] const Path& work_folder() const { return work_folder_; }

 private:
  struct Server {
    os::Descriptor socket;
    std::vector<std::string> command;
    Limits limits;
    bool resets = false;      // it runs the cases in its own process, and not in forks
    double seconds_used = 0;  // by the earlier cases, if it resets
  };

  [[nodiscard]] Launch launch_of(const Program& program, const std::vector<std::string>& command,
                                 const Limits& limits) const;
  [[nodiscard]] std::optional<Ending> watch(const Program& program, const Limits& limits,
                                            const Job& job) const;
  Result result_of(const Report& report, const Limits& limits, std::size_t errors_kept);
  Report stop();

  // These are in runner_warm.cpp.
  void ensure_server(const Program& program, const Limits& limits, bool resets);
  std::optional<Result> serve(const Program& program, const Limits& limits, const Job& job,
                              bool resets);

  Supervisor supervisor_;
  Path work_folder_;
  Streams streams_;
  std::optional<Server> server_;
  int cases_until_reset_ = 0;  // after a reset has failed, so many cases do without
  int next_pause_ = 4;
};

}  // namespace clove::run
