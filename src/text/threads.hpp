// Running one function on several threads.
#pragma once

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <cstddef>
#include <functional>
#include <mutex>

#include "text/cpu.hpp"

namespace clove::text {

// The cores that this process may use.
int usable_cores();

// Calls work(0) on this thread and work(1) .. work(count - 1) on others, as many as the system
// gives. Waits for all, then throws what the first of them threw.
void on_threads(int count, const std::function<void(int)>& work);

// How many are worth starting for a list this long.
int threads_for_list(std::size_t numbers);

// Lets numbered parts go one at a time, in order.
class Turns {
 public:
  // False if the work was abandoned meanwhile.
  bool wait_for(std::size_t part);
  void next();
  void abandon();

 private:
  std::mutex mutex_;
  std::condition_variable changed_;
  std::size_t turn_ = 0;
  bool abandoned_ = false;
};

// Cuts 0..count into parts, and calls take(make(from, to)) for each. Parts are made at the same
// time, but taken one by one, in order.
template <class Make, class Take>
void in_parts(std::size_t count, std::size_t part_size, int threads, Make make, Take take) {
  std::atomic<std::size_t> started = 0;
  Turns turns;
  on_threads(threads, [&](int) {
    try {
      for (std::size_t part = started++; part * part_size < count; part = started++) {
        decltype(make(0, 0)) made;
        run_tuned([&] { made = make(part * part_size, std::min((part + 1) * part_size, count)); });
        if (!turns.wait_for(part)) return;
        take(made);
        turns.next();
      }
    } catch (...) {
      turns.abandon();
      throw;
    }
  });
}

}  // namespace clove::text
