// Running a helper program once for each of many tests, on all cores.
#pragma once

#include <atomic>
#include <cstddef>

#include "os/threads.hpp"
#include "run/runner.hpp"

namespace clove::package {

// Calls work(runner, index) for each index below `count`. Each thread has a runner of its own.
template <class Work>
void run_for_each(std::size_t count, int jobs, Work work) {
  std::atomic<std::size_t> next = 0;
  os::on_threads(jobs, [&](int) {
    if (next >= count) return;
    run::Runner runner;
    try {
      for (std::size_t index = 0; (index = next++) < count;) work(runner, index);
    } catch (...) {
      next = count;
      throw;
    }
  });
}

}  // namespace clove::package
