#include "judge/timing.hpp"

namespace clove::judge {

std::shared_lock<std::shared_mutex> Machine::share() {
  const std::lock_guard queue(turnstile_);
  return std::shared_lock(cores_);
}

std::unique_lock<std::shared_mutex> Machine::take() {
  const std::lock_guard queue(turnstile_);
  return std::unique_lock(cores_);
}

Outcome FairTimer::measure(const std::function<Outcome()>& run) {
  if (machine_ == nullptr) return run();
  std::shared_lock beside_others = machine_->share();
  Outcome outcome = run();
  beside_others.unlock();
  if (!is_in_doubt(outcome.run)) return outcome;
  const std::unique_lock alone = machine_->take();
  if (!is_in_doubt(outcome.run)) return outcome;  // another may have timed out meanwhile
  outcome = run();
  if (outcome.verdict == Verdict::TLE) timed_out_alone_ = true;
  return outcome;
}

// Once a solution has timed out alone, a time far over the limit is believed at once.
bool FairTimer::is_in_doubt(const run::Result& result) const {
  if (result.ending == run::Ending::out_of_time)
    return !timed_out_alone_ || result.seconds < limits_.clearly_over_seconds();
  return result.seconds > 0.8 * limits_.seconds;
}

}  // namespace clove::judge
