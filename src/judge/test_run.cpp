#include "judge/test_run.hpp"

#include <atomic>
#include <map>
#include <mutex>
#include <shared_mutex>

#include "os/threads.hpp"

namespace clove::judge {
namespace {

// Sharing caches and cores can slow a program a good deal, and never speeds it up.
bool deserves_second_run(const Outcome& outcome, const run::Limits& limits, bool timed_out_alone) {
  if (outcome.run.ending == run::Ending::out_of_time)
    return !timed_out_alone || outcome.run.seconds < 1.2 * limits.seconds;
  return outcome.run.seconds > 0.8 * limits.seconds;
}

class Session {
 public:
  Session(const Problem& problem, const Solution& solution, int jobs, const OnOutcome& report,
          const IsNeeded& is_needed)
      : problem_(problem),
        solution_(solution),
        jobs_(jobs),
        report_(report),
        is_needed_(is_needed) {}

  void work() {
    try {
      CaseRunner runner(problem_, solution_);
      for (std::size_t index = 0; !stopped_ && (index = take_next()) < problem_.tests.size();)
        hand_in(index, measure(problem_.tests[index].load(), runner));
    } catch (...) {
      stopped_ = true;
      throw;
    }
  }

 private:
  std::size_t take_next() {
    const std::lock_guard lock(reporting_);
    while (next_ < problem_.tests.size() && !is_needed_(next_)) ++next_;
    return next_++;
  }

  Outcome measure(const Case& test, CaseRunner& runner) {
    std::unique_lock queue(turnstile_);
    std::shared_lock together(machine_);
    queue.unlock();
    Outcome outcome = runner.run_case(test);
    together.unlock();
    if (jobs_ == 1 || !deserves_second_run(outcome, problem_.limits, timed_out_alone_))
      return outcome;
    queue.lock();
    const std::unique_lock alone(machine_);
    if (stopped_) return outcome;
    outcome = runner.run_case(test);
    if (outcome.verdict == Verdict::TLE) timed_out_alone_ = true;
    return outcome;
  }

  void hand_in(std::size_t index, Outcome outcome) {
    const std::lock_guard lock(reporting_);
    // Only the first failure is ever shown whole, so waiting ones need not hold their output.
    if (!outcome.failed() || index > first_failure_) outcome.run.output = std::string();
    if (outcome.failed()) first_failure_ = std::min(first_failure_, index);
    waiting_.emplace(index, std::move(outcome));
    for (; !declined_ && reported_ < problem_.tests.size(); ++reported_) {
      const auto due = waiting_.extract(reported_);
      if (!is_needed_(reported_)) continue;
      if (!due) break;
      declined_ = true;  // and stays so if the report throws
      declined_ = !report_(reported_, std::move(due.mapped()));
    }
    if (declined_) stopped_ = true;
  }

  const Problem& problem_;
  const Solution& solution_;
  int jobs_;
  const OnOutcome& report_;
  const IsNeeded& is_needed_;
  std::atomic<bool> stopped_ = false;
  std::atomic<bool> timed_out_alone_ = false;
  std::mutex turnstile_;  // keeps newcomers from starving a run that waits to be alone
  std::shared_mutex machine_;
  std::mutex reporting_;
  std::map<std::size_t, Outcome> waiting_;
  std::size_t next_ = 0;
  std::size_t reported_ = 0;
  std::size_t first_failure_ = SIZE_MAX;
  bool declined_ = false;
};

}  // namespace

void run_tests(const Problem& problem, const Solution& solution, int jobs, const OnOutcome& report,
               const IsNeeded& is_needed) {
  jobs = static_cast<int>(std::min<std::ptrdiff_t>(jobs, std::ssize(problem.tests)));
  Session session(problem, solution, jobs, report, is_needed);
  os::on_threads(jobs, [&session](int) { session.work(); });
}

}  // namespace clove::judge
