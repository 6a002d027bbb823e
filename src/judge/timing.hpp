// Timing runs fairly while others run beside them.
#pragma once

#include <atomic>
#include <functional>
#include <mutex>
#include <shared_mutex>

#include "judge/verdict.hpp"

namespace clove::judge {

// The cores that several threads share. Work on them goes side by side, or has them all.
class Machine {
 public:
  [[nodiscard]] std::shared_lock<std::shared_mutex> share();
  [[nodiscard]] std::unique_lock<std::shared_mutex> take();

 private:
  std::mutex turnstile_;  // keeps newcomers from starving a run that waits to be alone
  std::shared_mutex cores_;
};

// Sharing caches and cores can slow a program a good deal, and never speeds it up. So a run that
// ends near its time limit, or past it, is made again alone. One timer serves one solution.
class FairTimer {
 public:
  // Without a machine, nothing runs beside the solution.
  FairTimer(Machine* machine, const run::Limits& limits) : machine_(machine), limits_(limits) {}

  // May be called from several threads.
  Outcome measure(const std::function<Outcome()>& run);

 private:
  [[nodiscard]] bool is_in_doubt(const run::Result& result) const;

  Machine* machine_;
  run::Limits limits_;
  std::atomic<bool> timed_out_alone_ = false;
};

}  // namespace clove::judge
