// What Clove decides about the sandbox of one run, and the supervisor that carries it out. All of
// it is defined in run/sandbox_linux.cpp.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "run/runner.hpp"

namespace clove::run {

struct Confinement {
  int landlock_version = 0;  // 0 if the program is not confined
  Trust trust = Trust::own;
  std::vector<std::string> readable = {};  // for a foreign program
  std::vector<std::string> writable = {};  // the working folder first
  bool probes_sockets = false;  // as Java does at its start, so that a refusal means nothing
  std::string filter = {};      // BPF
};

// Throws text::Error for a foreign program that this system cannot confine.
Confinement confinement_of(const Program& program, const Job& job, const Path& work_folder);

// The settings that a program inherits, as NAME=value.
std::vector<std::string> inherited_environment(const Confinement& confinement);

// A supervisor has one, for one program at a time. It must last until the process ends.
class Sandbox {
 public:
  // The calling thread comes under the filter, and is the one to start programs.
  explicit Sandbox(std::string_view filter);

  // Before each program. `streams` will be its standard ones.
  void prepare(Confinement confinement, const std::vector<os::Descriptor>& streams);
  // Landlock's, which the child must take on before it execs.
  [[nodiscard]] int ruleset() const { return ruleset_.get(); }
  // As Result::refused.
  [[nodiscard]] std::string refused() const;

 private:
  class Call;
  // What a call returns: its result, or minus an errno. Nothing lets the kernel make the call.
  using Answer = std::optional<long>;

  [[noreturn]] void answer_calls();
  Answer answer(const Call& call);
  Answer start_task(const Call& call, std::uint64_t flags);
  Answer aim_at(pid_t target, const char* action);
  Answer open_file(const Call& call, int folder, std::uint64_t name, int flags);
  template <class Change>
  Answer change_file(const Path& path, const char* what, int error, Change change);
  Answer refuse(std::string action, int error);
  [[nodiscard]] bool is_writable(const Path& real_path) const;

  os::Descriptor listener_;
  os::Descriptor ruleset_;
  mutable std::mutex mutex_;  // for the rest, which the thread that answers calls uses too
  Confinement confinement_;
  int tasks_left_ = 0;        // so many can start without a new count
  std::set<pid_t> starters_;  // threads that were let start a task, which may not be there yet
  std::string refused_;
};

}  // namespace clove::run
