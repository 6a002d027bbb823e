#include "os/threads.hpp"

#include <chrono>
#include <condition_variable>
#include <exception>
#include <map>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

namespace clove::os {
namespace {

class Conveyor {
 public:
  Conveyor(std::size_t slots, const Stages& stages) : stages_(stages) {
    while (slots > 0) free_slots_.push_back(--slots);
  }

  void run() {
    try {
      while (do_one_job()) {
      }
    } catch (...) {
      const std::lock_guard lock(state_);
      failed_ = true;
      changed_.notify_all();
      throw;
    }
  }

 private:
  bool do_one_job() {
    std::unique_lock starting = lock_soon(starting_);
    if (!std::exchange(may_start_, false)) return false;
    std::unique_lock lock = lock_soon(state_);
    changed_.wait(lock, [this] { return failed_ || !free_slots_.empty(); });
    if (failed_) return false;
    const std::size_t slot = free_slots_.back();  // the last one used, which is still in the cache
    free_slots_.pop_back();
    lock.unlock();
    if (!stages_.start(slot)) return false;
    may_start_ = true;
    const std::size_t job = started_++;
    starting.unlock();

    stages_.work(slot);

    lock = lock_soon(state_);
    waiting_.emplace(job, slot);
    // While one thread finishes a job, the others find none with the number `finished_`.
    while (const auto next = waiting_.extract(finished_)) {
      lock.unlock();
      stages_.finish(next.mapped());
      lock = lock_soon(state_);
      ++finished_;
      free_slots_.push_back(next.mapped());
      changed_.notify_all();
    }
    return true;
  }

  const Stages& stages_;
  std::mutex starting_;    // guards the next two
  bool may_start_ = true;  // until a start fails in any way
  std::size_t started_ = 0;
  std::mutex state_;  // guards all below
  std::condition_variable changed_;
  std::vector<std::size_t> free_slots_;
  std::map<std::size_t, std::size_t> waiting_;  // the slots of jobs whose work is done
  std::size_t finished_ = 0;
  bool failed_ = false;
};

}  // namespace

std::unique_lock<std::mutex> lock_soon(std::mutex& mutex) {
  using Clock = std::chrono::steady_clock;
  if (mutex.try_lock()) return {mutex, std::adopt_lock};
  for (const auto end = Clock::now() + std::chrono::microseconds(50); Clock::now() < end;) {
    if (mutex.try_lock()) return {mutex, std::adopt_lock};
  }
  return std::unique_lock(mutex);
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

void for_each_index(std::size_t count, int threads, const std::function<void(std::size_t)>& work) {
  for_each_index(
      count, threads, [] { return 0; }, [&work](int, std::size_t index) { work(index); });
}

// Reading and writing are done in turn, and keep no more than four cores busy.
int threads_for_list(std::size_t numbers) {
  return numbers < 500'000 ? 1 : std::min(usable_cores(), 4);
}

void run_stages(int threads, std::size_t slots, const Stages& stages) {
  Conveyor conveyor(slots, stages);
  on_threads(threads, [&conveyor](int) { conveyor.run(); });
}

}  // namespace clove::os
