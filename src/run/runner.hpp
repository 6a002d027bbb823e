// Runs outside programs under limits. It guards against accidents, not attackers.
#pragma once

#include <atomic>
#include <optional>

#include "run/memory_file.hpp"
#include "run/program.hpp"

namespace clove::run {

struct Job {
  std::string_view input = {};
  std::vector<std::string> arguments = {};
  Path directory = {};  // by default an empty one, which is cleared afterwards
  // In place of `input` and Result::output. Closed as soon as the program has them.
  os::Descriptor input_from = os::Descriptor();
  os::Descriptor output_to = os::Descriptor();
  const std::atomic<bool>* cancelled = nullptr;  // when it becomes true, the program is killed
  std::size_t errors_kept = 64 << 10;            // of longer stderr, the start and the end
};

// One program at a time; a thread has its own.
class Runner {
 public:
  Runner();

  // Throws text::Error if the program cannot be started, and Interrupted after Ctrl-C.
  Result run(const Program& program, const Limits& limits, Job job = {});

  // The same through the program's fork server, which stays for the next call with this program
  // and these limits. Nothing if there is no server or it broke; run() then has the answer.
  std::optional<Result> run_warm(const Program& program, const Limits& limits,
                                 std::string_view input);

  // For files that a caller wants a program to see. Runs do not clear it.
  [[nodiscard]] const Path& folder() const { return supervisor_.folder(); }
  // Where programs run by default.
  [[nodiscard]] const Path& work_folder() const { return work_folder_; }

 private:
  [[nodiscard]] Launch launch_of(const Program& program, const std::vector<std::string>& command,
                                 const Limits& limits) const;
  void reset_streams(std::string_view input) const;
  [[nodiscard]] std::optional<Ending> watch(int socket, const Program& program,
                                            const Limits& limits,
                                            const std::atomic<bool>* cancelled = nullptr) const;
  [[nodiscard]] bool wrote_too_much(const Limits& limits) const;
  [[nodiscard]] Result result_of(const Report& report, std::optional<Ending> stopped,
                                 const Program& program, const Limits& limits,
                                 std::size_t errors_kept) const;
  Report stop();

  Supervisor supervisor_;
  Path work_folder_;
  MemoryFile input_;
  MemoryFile output_;
  MemoryFile errors_;
  os::Descriptor server_;
};

}  // namespace clove::run
