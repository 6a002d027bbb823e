#include "stress/search.hpp"

#include <condition_variable>
#include <deque>

#include "os/interrupt.hpp"
#include "os/threads.hpp"
#include "stress/worker.hpp"

namespace clove::stress {
namespace {

// A case from when it is planned until it is counted.
struct Slot {
  Plan plan = {};
  Finding finding = {};
  std::exception_ptr error = {};
  bool is_done = false;
  bool was_cut_off = false;  // by Ctrl-C or by the end of the time
};

// Cases are planned and counted in order, under one lock, and run on any thread in between.
class Search {
 public:
  Search(const Problem& problem, const Solution& solution, const SearchOptions& options,
         const text::Observer& observer)
      : options_(options),
        observer_(observer),
        shared_{problem, solution},
        schedule_(problem, solution, options) {}

  SearchResult run() {
    os::on_threads(options_.jobs, [this](int) { work(); });
    if (error_) std::rethrow_exception(error_);
    Coverage& coverage = result_.coverage;
    coverage.ran_out_of_inputs = schedule_.finished();
    if (schedule_.has_planned_all() && smallest_unchecked_ == SIZE_MAX && !result_.failure &&
        !shared_.problem.inputs.is_guessed())
      coverage.all_inputs = result_.cases - foreign_tests_;
    coverage.passed_over = coverage.all_inputs ? 0 : schedule_.passed_over();
    coverage.reference_limit = shared_.pace.limit_beside(shared_.problem.rules.limits);
    result_.steered_by_clock = schedule_.steered_by_clock() || result_.skipped > 0;
    result_.seconds = stopwatch_.seconds();
    return std::move(result_);
  }

 private:
  void work() {
    Worker worker(shared_);
    std::unique_lock lock(mutex_);
    while (const std::shared_ptr<Slot> slot = take_next(lock)) {
      lock.unlock();
      const double seconds = run_case(*slot, worker);
      lock = os::lock_soon(mutex_);
      hand_in(*slot, seconds);
    }
  }

  [[nodiscard]] double seconds_left() const {
    return options_.seconds.value_or(std::numeric_limits<double>::max()) - stopwatch_.seconds();
  }

  // However little time there is, one case is run.
  [[nodiscard]] bool should_stop() const {
    return is_decided_ || os::interrupted() || planned_ == options_.cases || schedule_.finished() ||
           (planned_ > 0 && seconds_left() <= 0);
  }

  std::shared_ptr<Slot> take_next(std::unique_lock<std::mutex>& lock) {
    while (!should_stop()) {
      if (!teach_strategies()) {
        lesson_done_.wait(lock);
        continue;
      }
      std::optional<Plan> plan;
      try {
        plan = schedule_.next();
      } catch (...) {
        uncounted_.push_back(std::make_shared<Slot>(Slot{.error = std::current_exception()}));
        hand_in(*uncounted_.back(), 0);
      }
      if (!plan) continue;
      ++planned_;
      auto slot = std::make_shared<Slot>(Slot{.plan = std::move(*plan)});
      uncounted_.push_back(slot);
      if (!slot->plan.candidate.record.empty()) lessons_.push_back(slot);
      return slot;
    }
    return nullptr;
  }

  // The strategies hear each answer a fixed number of cases late, whenever it arrives. That leaves
  // room for many threads, and gives the same cases with any number of them. False if one is
  // overdue.
  bool teach_strategies() {
    const std::size_t delay = std::min<std::size_t>(8 + planned_ / 32, 256);
    while (lessons_.size() > delay) {
      const Slot& oldest = *lessons_.front();
      if (!oldest.is_done) return schedule_.steered_by_clock() && lessons_.size() < 2048;
      schedule_.learn(oldest.plan, oldest.finding.answer);
      lessons_.pop_front();
    }
    return true;
  }

  double run_case(Slot& slot, Worker& worker) const {
    const os::Stopwatch stopwatch;
    try {
      slot.finding = worker.run(slot.plan, seconds_left());
      const std::optional<NoTrial>& none = slot.finding.no_trial;
      slot.was_cut_off = none && none->cause == NoTrial::Cause::out_of_search_time;
    } catch (const os::Interrupted&) {
      slot.was_cut_off = true;
    } catch (...) {
      slot.error = std::current_exception();
    }
    // A slot may wait long behind a slow case, and should hold little meanwhile.
    if (Candidate& candidate = slot.plan.candidate; !Parents::might_keep(candidate)) {
      candidate.input = std::string();
      candidate.input.shrink_to_fit();
      candidate.record = choice::Record();
    }
    return stopwatch.seconds();
  }

  void hand_in(Slot& slot, double seconds) {
    slot.is_done = true;
    is_decided_ = is_decided_ || slot.error || slot.finding.failure;
    const std::optional<NoTrial>& none = slot.finding.no_trial;
    const bool timed_out = none && none->cause == NoTrial::Cause::reference_too_slow;
    if (!slot.error && !slot.was_cut_off)
      schedule_.note_time(slot.plan, none && !timed_out ? std::nullopt : std::optional(seconds),
                          timed_out);
    lesson_done_.notify_all();
    for (; !uncounted_.empty() && uncounted_.front()->is_done; uncounted_.pop_front()) {
      if (!error_ && !result_.failure) count(*uncounted_.front());
    }
    observer_.progress([this] {
      return fmt::format("searching: {} in {}", text::counted(result_.cases, "case"),
                         run::seconds_text(stopwatch_.seconds()));
    });
  }

  void count(Slot& slot) {
    error_ = slot.error;
    if (error_) return;
    Coverage& coverage = result_.coverage;
    const auto& [steps, bytes] = slot.plan.before;
    if (bytes < smallest_unchecked_) coverage.steps = steps;
    const choice::Choices::Shortfall& shortfall = slot.plan.candidate.shortfall;
    coverage.dropped_draws += static_cast<std::uint64_t>(shortfall.dropped_draws);
    if (coverage.size_shortfall.empty()) coverage.size_shortfall = shortfall.size;

    if (slot.was_cut_off) {
      smallest_unchecked_ = 0;
    } else if (slot.finding.no_trial) {
      count_no_trial(*slot.finding.no_trial, slot.finding.input_bytes);
    } else {
      count_trial(slot.plan, slot.finding);
    }
  }

  void count_no_trial(const NoTrial& none, std::size_t bytes) {
    Coverage& coverage = result_.coverage;
    if (coverage.first_drop.empty()) coverage.first_drop = none.detail;
    if (none.cause == NoTrial::Cause::refused) {
      ++coverage.refused;
      return;
    }
    ++(none.cause == NoTrial::Cause::reference_failed ? coverage.reference_failed
                                                      : result_.skipped);
    smallest_unchecked_ = std::min(smallest_unchecked_, bytes);
  }

  void count_trial(const Plan& plan, Finding& finding) {
    Coverage& coverage = result_.coverage;
    ++result_.cases;
    if (plan.without_reference) {
      ++coverage.without_reference;
      smallest_unchecked_ = std::min(smallest_unchecked_, finding.input_bytes);
    } else {
      coverage.largest_input = std::max(coverage.largest_input, finding.input_bytes);
    }
    if (plan.candidate.test) ++coverage.tests;
    if (plan.candidate.is_foreign) ++foreign_tests_;
    coverage.slowest_run = std::max(coverage.slowest_run, finding.solution_seconds);
    coverage.reference_printed = coverage.reference_printed || finding.reference_printed;
    if (!finding.reference_file.empty()) coverage.reference_file = finding.reference_file;
    // There is no point in comparing many more outputs with nothing.
    if (coverage.answers_go_to_a_file() && result_.cases >= 100) is_decided_ = true;
    if (finding.failure) result_.failure = std::move(*finding.failure);
  }

  const SearchOptions& options_;
  const text::Observer& observer_;
  os::Stopwatch stopwatch_;
  Workplace shared_;

  std::mutex mutex_;  // for all below
  std::condition_variable lesson_done_;
  Schedule schedule_;
  std::deque<std::shared_ptr<Slot>> uncounted_;
  std::deque<std::shared_ptr<Slot>> lessons_;
  std::uint64_t planned_ = 0;
  bool is_decided_ = false;                    // no later case can matter
  std::size_t smallest_unchecked_ = SIZE_MAX;  // in bytes
  std::uint64_t foreign_tests_ = 0;
  SearchResult result_;
  std::exception_ptr error_;
};

}  // namespace

SearchResult search(const Problem& problem, const Solution& solution, const SearchOptions& options,
                    const text::Observer& observer) {
  return Search(problem, solution, options, observer).run();
}

void search_for_shorter(Failure& failure, const Problem& problem, const Solution& solution,
                        std::uint64_t seed, std::uint64_t first) {
  const os::Stopwatch stopwatch;
  try {
    TrialRunner trials(problem, solution);
    for (std::uint64_t index = first; index < first + 200 && stopwatch.seconds() < 5; ++index) {
      std::string input = generated_by(problem, generator_seed(seed, index), trials.runner());
      if (input.size() >= failure.trial.test.input.size()) continue;
      std::optional<Trial> trial = trials.try_input(std::move(input), Start::ordinary);
      if (trial && trial->outcome.verdict == failure.trial.outcome.verdict)
        failure.trial = std::move(*trial);
    }
  } catch (const os::Interrupted&) {
    // The shortest so far is the result.
  }
}

}  // namespace clove::stress
