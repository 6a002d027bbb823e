// Something that is ready to run, the limits on a run, and how one ended.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "run/temp_dir.hpp"

namespace clove::run {

struct Program {
  std::string name;                  // for messages
  std::vector<std::string> command;  // "{memory}" stands for the limit in MiB
  std::vector<std::string> environment = {};
  std::vector<std::string> server_command = {};  // for Runner::run_warm; empty if it has none
  std::int64_t overhead_mib = 0;                 // of its runtime, allowed on top of the limit
  std::shared_ptr<TempDir> home = {};            // keeps its files
  bool server_forks = true;                      // the server can run each case in a fork
  bool server_resets = false;  // it can run them in its own process, which is quicker
  // Names in the working folder; empty for none. The input is in the first as well as on stdin. If
  // the program writes the second, that is its output in place of stdout.
  std::string input_file = {};
  std::string output_file = {};
};

struct Limits {
  double seconds = 2;  // user plus system
  std::int64_t memory_mib = 512;
  std::int64_t output_mib = 64;  // for each of stdout, stderr and any file

  [[nodiscard]] double wall_seconds() const { return 2 * seconds + 0.5; }
  [[nodiscard]] std::size_t output_bytes() const {
    return static_cast<std::size_t>(output_mib) << 20;
  }
};

enum class Ending {
  exited,
  signalled,
  out_of_time,
  out_of_wall_time,
  out_of_memory,
  too_much_output
};

struct Result {
  Ending ending = Ending::exited;
  int code = 0;  // the exit code or the signal
  double seconds = 0;
  std::int64_t memory_kib = 0;
  std::string output;
  std::string errors;
  std::int64_t ended_at = 0;                    // for ordering two runs
  std::vector<std::string> written_files = {};  // new in the working folder, sorted

  [[nodiscard]] bool exited_with(int wanted) const {
    return ending == Ending::exited && code == wanted;
  }
  [[nodiscard]] bool timed_out() const {
    return ending == Ending::out_of_time || ending == Ending::out_of_wall_time;
  }
};

// What follows "#!" on the first line of a script; nothing for any other file.
std::optional<std::string> interpreter_of(const Path& file);

// Such as "was killed by SIGSEGV (Segmentation fault)".
std::string describe_ending(const Result& result, const Limits& limits);

// The last lines of what a program wrote on stderr, safe for a terminal.
std::string tail_of(std::string_view errors);

// For a helper such as a checker: an error that names it, says how it ended and shows its stderr.
[[noreturn]] void fail_helper(std::string_view role, const Program& program, const Result& result,
                              const Limits& limits);

// What this process's own hard limits keep from applying.
std::vector<std::string> limit_warnings(const Limits& limits);

// With three decimals.
std::string seconds_text(double seconds);

}  // namespace clove::run
