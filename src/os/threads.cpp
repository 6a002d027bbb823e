#include "os/threads.hpp"

#include <sched.h>

#include <exception>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

namespace clove::os {

int usable_cores() {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

void on_threads(int count, const std::function<void(int)>& work) {
  std::mutex mutex;
  std::exception_ptr first_failure;
  const auto guarded = [&](int index) {
    try {
      work(index);
    } catch (...) {
      const std::lock_guard lock(mutex);
      if (!first_failure) first_failure = std::current_exception();
    }
  };
  std::vector<std::thread> threads;
  try {
    for (int index = 1; index < count; ++index) threads.emplace_back(guarded, index);
  } catch (const std::system_error&) {
    // Fewer threads do the same work.
  }
  guarded(0);
  for (std::thread& thread : threads) thread.join();
  if (first_failure) std::rethrow_exception(first_failure);
}

// Reading and writing are done in turn, and keep no more than four cores busy.
int threads_for_list(std::size_t numbers) {
  return numbers < 500'000 ? 1 : std::min(usable_cores(), 4);
}

std::unique_lock<std::mutex> lock_soon(std::mutex& mutex) {
  for (int tries = 0; tries < 100; ++tries) {
    if (mutex.try_lock()) return {mutex, std::adopt_lock};
    std::this_thread::yield();
  }
  return std::unique_lock(mutex);
}

}  // namespace clove::os
