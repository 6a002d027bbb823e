// Running one function on several threads.
#pragma once

#include <algorithm>
#include <condition_variable>
#include <cstddef>
#include <functional>
#include <map>
#include <mutex>
#include <utility>

#include "os/cpu.hpp"

namespace clove::os {

// The cores that this process may use.
int usable_cores();

// Calls work(0) on this thread and work(1) .. work(count - 1) on others, as many as the system
// gives. Waits for all, then throws what the first of them threw.
void on_threads(int count, const std::function<void(int)>& work);

// How many are worth starting for a list this long.
int threads_for_list(std::size_t numbers);

// Tries for a moment before it sleeps, since waking takes longer than most of our waits.
std::unique_lock<std::mutex> lock_soon(std::mutex& mutex);

// Cuts 0..count into parts, and calls take(make(from, to)) for each. Parts are made at the same
// time, but taken one by one, in order.
template <class Make, class Take>
void in_parts(std::size_t count, std::size_t part_size, int threads, Make make, Take take) {
  using Part = decltype(make(0, 0));
  std::mutex mutex;
  std::condition_variable changed;
  std::map<std::size_t, Part> early;  // a thread that is ahead leaves its part here and goes on
  std::size_t started = 0;
  std::size_t taken = 0;
  on_threads(threads, [&](int) {
    std::unique_lock lock(mutex);
    try {
      while (started < count) {
        const std::size_t from = std::exchange(started, started + part_size);
        lock.unlock();
        Part part;
        run_tuned([&] { part = make(from, std::min(from + part_size, count)); });
        lock = lock_soon(mutex);
        early.emplace(from, std::move(part));
        while (auto next = early.extract(taken)) {
          take(next.mapped());
          taken += part_size;
        }
        changed.notify_all();
        changed.wait(lock, [&] { return std::ssize(early) < 2 * threads || started >= count; });
      }
    } catch (...) {
      if (!lock) lock.lock();
      started = count;
      changed.notify_all();
      throw;
    }
  });
}

}  // namespace clove::os
