// Runs outside programs under limits, and in the sandbox.
#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <optional>

#include "run/program.hpp"

namespace clove::run {

struct Job {
  std::string_view input = {};
  std::vector<std::string> arguments = {};
  Path directory = {};  // by default Runner::work_folder(). Naming another gives no right to it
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
  // Files and folders that this run may use, beyond those of its program. One that is missing
  // is passed over.
  std::vector<Path> readable = {};
  std::vector<Path> writable = {};  // and readable
};

class Harness;

// One program at a time; a thread has its own.
class Runner {
 public:
  Runner();
  Runner(const Runner&) = delete;
  Runner& operator=(const Runner&) = delete;
  ~Runner();

  // Throws text::Error if the program cannot be started, and Interrupted after Ctrl-C.
  Result run(const Program& program, const Limits& limits, Job job = {});

  // For files that a caller wants a program to see, by way of Job::readable or Job::writable. Runs
  // do not clear it.
  [[nodiscard]] const Path& folder() const;
  // Where programs run by default, and may always write. It is cleared after each run.
  [[nodiscard]] const Path& work_folder() const;

 private:
  std::unique_ptr<Harness> harness_;
};

}  // namespace clove::run
