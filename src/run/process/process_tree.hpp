// Looking at running processes through /proc.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <vector>

namespace clove::run {

std::vector<pid_t> children_of(pid_t parent);

struct Usage {
  double seconds = 0;           // user plus system, of all together
  std::int64_t memory_kib = 0;  // resident, of the largest
  bool runnable = false;        // a thread of theirs is using a core, or waiting for one
};

// Of all processes below `ancestor`. The first `skipped_levels` generations add no time or memory.
Usage usage_below(pid_t ancestor, int skipped_levels);

}  // namespace clove::run
