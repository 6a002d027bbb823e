// Running a helper program once for each of many tests, on all cores.
#pragma once

#include <cstddef>

#include "os/threads.hpp"
#include "run/runner.hpp"

namespace clove::package {

// Calls work(runner, index) for each index below `count`. Each thread has a runner of its own.
template <class Work>
void run_for_each(std::size_t count, int jobs, Work work) {
  os::for_each_index(
      count, jobs, [] { return run::Runner(); }, work);
}

}  // namespace clove::package
