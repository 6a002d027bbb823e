// Running one function on several threads.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <functional>
#include <mutex>
#include <utility>
#include <vector>

#include "os/cpu.hpp"

namespace clove::os {

// The cores that this process may use.
int usable_cores();

// Calls work(0) on this thread and work(1) .. work(count - 1) on others, as many as the system
// gives. Waits for all, then throws what the first of them threw.
void on_threads(int count, const std::function<void(int)>& work);

// Calls work(state, index) for each index below `count`, or until a call throws. Each thread has a
// state of its own, from make_state().
template <class MakeState, class Work>
void for_each_index(std::size_t count, int threads, MakeState make_state, Work work) {
  std::atomic<std::size_t> next = 0;
  on_threads(threads, [&](int) {
    if (next >= count) return;
    try {
      auto state = make_state();
      for (std::size_t index = 0; (index = next++) < count;) work(state, index);
    } catch (...) {
      next = count;
      throw;
    }
  });
}

// The same without a state.
void for_each_index(std::size_t count, int threads, const std::function<void(std::size_t)>& work);

// Tries for a moment before it sleeps, since waking takes longer than most of our waits. It never
// yields: on a busy machine, that would give a whole time slice away.
std::unique_lock<std::mutex> lock_soon(std::mutex& mutex);

// How many are worth starting for a list this long.
int threads_for_list(std::size_t numbers);

// The three stages of a job. Each is given the number of the slot that holds the job's data.
struct Stages {
  std::function<bool(std::size_t)> start;   // one job at a time; false if there are no more
  std::function<void(std::size_t)> work;    // several at once
  std::function<void(std::size_t)> finish;  // one at a time, in the order in which they started
};

// No thread waits for its turn to finish a job. It leaves the job in its slot, for the thread that
// finishes the one before, and starts another. So a thread that loses its core holds up the others
// only once all slots are full, and then they sleep.
void run_stages(int threads, std::size_t slots, const Stages& stages);

// The same, with a Job in each slot. Jobs are used again, and so is any memory that they hold.
template <class Job, class Start, class Work, class Finish>
void in_order(int threads, Start start, Work work, Finish finish) {
  // More slots would bridge longer pauses, but cost more in page faults than that saves.
  std::vector<Job> jobs(threads == 1 ? 1 : 8 * static_cast<std::size_t>(threads));
  run_stages(
      threads, jobs.size(),
      {[&](std::size_t slot) { return start(jobs[slot]); },
       [&](std::size_t slot) { work(jobs[slot]); }, [&](std::size_t slot) { finish(jobs[slot]); }});
}

// Cuts 0..count into parts, and calls take(make(from, to)) for each, in order.
template <class Make, class Take>
void in_parts(std::size_t count, std::size_t part_size, int threads, Make make, Take take) {
  struct Part {
    std::size_t from = 0;
    decltype(make(0, 0)) made{};
  };
  std::size_t next = 0;
  const auto start = [&](Part& part) {
    part.from = std::exchange(next, next + part_size);
    return part.from < count;
  };
  const auto work = [&](Part& part) {
    run_tuned([&] { part.made = make(part.from, std::min(part.from + part_size, count)); });
  };
  in_order<Part>(threads, start, work, [&](Part& part) { take(std::exchange(part.made, {})); });
}

}  // namespace clove::os
