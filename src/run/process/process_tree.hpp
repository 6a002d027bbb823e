// Looking at running processes.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <vector>

namespace clove::run {

std::vector<pid_t> children_of(pid_t parent);

struct Process {
  pid_t id = 0;
  pid_t parent = 0;
  pid_t group = 0;
  int generation = 0;  // 1 for a child
  int threads = 0;
  double seconds = 0;  // user plus system, with the children that it has collected
  std::int64_t resident_kib = 0;
};

std::vector<Process> processes_below(pid_t ancestor);

// `id` is that of a process or of a thread.
bool is_below(pid_t id, pid_t ancestor);

// Whether the thread is using a core, or waiting for one.
bool is_runnable(pid_t thread);

struct Usage {
  double seconds = 0;           // user plus system
  std::int64_t memory_kib = 0;  // resident; what they share counts once
  int processes = 0;
  bool runnable = false;  // a thread of theirs is
};

// Of all processes below `ancestor` together. The first `skipped_generations` can only be runnable.
Usage usage_below(pid_t ancestor, int skipped_generations);

}  // namespace clove::run
