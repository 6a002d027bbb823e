// Something that is ready to run, the limits on a run, and how one ended.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "run/temp_dir.hpp"

namespace clove::run {

// What the sandbox lets a program see. Either kind may write only in its own folders.
enum class Trust {
  own,      // the user's: it reads what the user may, and has the user's environment
  foreign,  // a student's or a package's: it reads only the system and what is named for it
};

// How a program can run many cases without being loaded for each; see quick_start/starter.hpp.
struct QuickStart {
  std::vector<std::string> command = {};  // of its server
  bool forks = false;                     // the server can run each case in a fork
  bool resets = false;                    // it can run them in its own process, which is quicker

  [[nodiscard]] bool is_possible() const { return forks || resets; }
};

struct Program {
  std::string name;                  // only for messages
  std::vector<std::string> command;  // "{memory}" stands for the limit in MiB
  std::vector<std::string> environment = {};
  std::vector<Path> sources = {};  // as the user gave them, the main one first; none for a binary
  std::vector<Path> local_files = {};  // all of the user's that it was built from, or imports
  bool is_in_virtual_machine = false;  // which is slow to start, and manages its own memory
  std::int64_t overhead_mib = 0;       // of its runtime, allowed on top of the limit
  std::shared_ptr<TempDir> home = {};  // keeps its files
  QuickStart quick_start = {};
  // Names in the working folder; empty for none. The input is in the first as well as on stdin. If
  // the program writes the second, that is its output in place of stdout.
  std::string input_file = {};
  std::string output_file = {};
  Trust trust = Trust::own;
  // Files and folders, such as its toolchain. The system, `home`, `sources`, `local_files` and the
  // first word of the command need not be named. One that is missing is passed over.
  std::vector<Path> readable = {};
  // The compiler's, if the user's flags asked for them; safe for a terminal.
  std::string build_warnings = {};

  // Empty if it has no sources.
  [[nodiscard]] Path main_source() const { return sources.empty() ? Path() : sources.front(); }
};

struct Limits {
  double seconds = 2;  // user plus system
  std::int64_t memory_mib = 512;
  std::int64_t output_mib = 64;   // for each of stdout, stderr and any file
  bool output_is_shared = false;  // and for all of them together

  // A time from here on is no accident of a busy machine.
  [[nodiscard]] double clearly_over_seconds() const { return 1.2 * seconds; }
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
  std::uintmax_t written_bytes = 0;             // on both streams and in those files
  std::string refused = {};  // the last thing that the sandbox is known to have refused it

  [[nodiscard]] bool exited_with(int wanted) const {
    return ending == Ending::exited && code == wanted;
  }
  [[nodiscard]] bool timed_out() const {
    return ending == Ending::out_of_time || ending == Ending::out_of_wall_time;
  }
};

// What follows "#!" on the first line of a script; nothing for any other file.
std::optional<std::string> interpreter_of(const Path& file);

// Such as "was killed by SIGSEGV (Segmentation fault)". It ends with refusal_in(result).
std::string describe_ending(const Result& result, const Limits& limits);

// Such as "; the sandbox did not let it open a socket". Empty if nothing is known.
std::string refusal_in(const Result& result);

// The last lines of what a program wrote on stderr, safe for a terminal.
std::string tail_of(std::string_view errors);

// For a helper such as a checker: an error that names it, says how it ended and shows its stderr.
[[noreturn]] void fail_helper(std::string_view role, const Program& program, const Result& result,
                              const Limits& limits);

// What this system keeps from applying, of the limits and of the sandbox.
std::vector<std::string> limit_warnings(const Limits& limits);

// With three decimals.
std::string seconds_text(double seconds);

}  // namespace clove::run
