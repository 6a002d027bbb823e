#include "judge/test_run.hpp"

#include <atomic>
#include <map>
#include <mutex>

#include "os/threads.hpp"

namespace clove::judge {
namespace {

class Session {
 public:
  Session(const Rules& rules, const std::vector<Test>& tests, const Solution& solution,
          const OnOutcome& report, const IsNeeded& is_needed, Machine* machine)
      : rules_(rules),
        tests_(tests),
        solution_(solution),
        report_(report),
        is_needed_(is_needed),
        timer_(machine, rules.limits) {}

  void work() {
    try {
      CaseRunner runner(rules_, solution_);
      for (std::size_t index = 0; !stopped_ && (index = take_next()) < tests_.size();) {
        const Case test = tests_[index].load();
        hand_in(index,
                timer_.measure([&] { return stopped_ ? Outcome() : runner.run_case(test); }));
      }
    } catch (...) {
      stopped_ = true;
      throw;
    }
  }

 private:
  std::size_t take_next() {
    const std::lock_guard lock(reporting_);
    while (next_ < tests_.size() && !is_needed_(next_)) ++next_;
    return next_++;
  }

  void hand_in(std::size_t index, Outcome outcome) {
    const std::lock_guard lock(reporting_);
    if (stopped_) return;
    // Only the first failure is ever shown whole, so waiting ones need not hold their output.
    if (!outcome.failed() || index > first_failure_) outcome.run.output = std::string();
    if (outcome.failed()) first_failure_ = std::min(first_failure_, index);
    waiting_.emplace(index, std::move(outcome));
    for (; !declined_ && reported_ < tests_.size(); ++reported_) {
      const auto due = waiting_.extract(reported_);
      if (!is_needed_(reported_)) continue;
      if (!due) break;
      declined_ = true;  // and stays so if the report throws
      declined_ = !report_(reported_, std::move(due.mapped()));
    }
    if (declined_) stopped_ = true;
  }

  const Rules& rules_;
  const std::vector<Test>& tests_;
  const Solution& solution_;
  const OnOutcome& report_;
  const IsNeeded& is_needed_;
  FairTimer timer_;
  std::atomic<bool> stopped_ = false;
  std::mutex reporting_;
  std::map<std::size_t, Outcome> waiting_;
  std::size_t next_ = 0;
  std::size_t reported_ = 0;
  std::size_t first_failure_ = SIZE_MAX;
  bool declined_ = false;
};

}  // namespace

void run_tests(const Rules& rules, const std::vector<Test>& tests, const Solution& solution,
               int jobs, const OnOutcome& report, const IsNeeded& is_needed, Machine* machine) {
  jobs = static_cast<int>(std::min<std::ptrdiff_t>(jobs, std::ssize(tests)));
  Machine own;
  if (machine == nullptr && jobs > 1) machine = &own;
  Session session(rules, tests, solution, report, is_needed, machine);
  os::on_threads(jobs, [&session](int) { session.work(); });
}

}  // namespace clove::judge
