// Doing the rest of the program's work again whenever a file changes.
#pragma once

#include <functional>
#include <vector>

#include "os/files.hpp"

namespace clove::os {

struct Rerun {
  std::function<std::vector<Path>()> files;  // asked each time, so new ones may join
  std::function<void()> before_run;
  std::function<void()> after_run;  // unless a change has cut it short
};

// Returns once for each run, in a copy of this process, which must have no other thread yet. A run
// that a change has made stale gets SIGTERM. The process itself ends by throwing Interrupted.
void rerun_on_change(const Rerun& rerun);

}  // namespace clove::os
