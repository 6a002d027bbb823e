#include "stress/step_search.hpp"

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
  CaseSummary summary = {};
  std::exception_ptr error = {};
  bool is_done = false;
  bool was_cut_off = false;  // by Ctrl-C or by the end of the time
};

// Cases are planned and counted in order, under one lock, and run on any thread in between.
class StepSearch {
 public:
  StepSearch(SharedSearchState& shared, const SearchStep& step, const SearchOptions& options,
             SearchResult& result, const text::Observer& observer)
      : shared_(shared),
        step_(step),
        options_(options),
        observer_(observer),
        stopwatch_(shared.matchup.host),
        result_(result),
        schedule_(shared, step, options, exhaustiveness_) {}

  void run() {
    os::on_threads(options_.jobs, [this](int) { work(); });
    if (error_) std::rethrow_exception(error_);
    result_.stop_reason = result_.failure ? StopReason::failure : *stop_reason_;
    result_.steered_by_clock = result_.steered_by_clock || schedule_.steered_by_clock();
    // All the inputs of a guessed shape are not all those of the problem.
    if (!shared_.matchup.problem.inputs.is_guessed()) claim_coverage();
    if (!stats_.all_inputs) stats_.passed_over += schedule_.passed_over();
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

  // However little time there is, one case is run.
  [[nodiscard]] std::optional<StopReason> reason_to_stop() const {
    if (os::interrupted()) return StopReason::interrupted;
    if (schedule_.finished()) return StopReason::out_of_inputs;
    if (planned_ == options_.cases) return StopReason::out_of_cases;
    if (planned_ > 0 && options_.seconds && stopwatch_.seconds() >= *options_.seconds)
      return StopReason::out_of_time;
    return std::nullopt;
  }

  // Null once the search has a reason to stop.
  std::shared_ptr<Slot> take_next(std::unique_lock<std::mutex>& lock) {
    for (;;) {
      if (!stop_reason_) stop_reason_ = reason_to_stop();
      if (stop_reason_) return nullptr;
      if (!deliver_feedback()) {
        case_done_.wait(lock);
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
      if (!slot->plan.candidate.record.empty()) {
        pending_feedback_.push_back(slot);
      } else if (slot->plan.candidate.awaits_answer) {
        pending_long_feedback_.push_back(slot);
      }
      return slot;
    }
  }

  // The strategies hear each answer a fixed number of cases late, whenever it arrives. That leaves
  // room for many threads, and gives the same cases with any number of them. False if one is
  // overdue.
  bool deliver_feedback() {
    // Long cases are few and slow, and so are counted apart.
    return deliver(pending_feedback_, std::min<std::size_t>(8 + planned_ / 32, 256)) &&
           deliver(pending_long_feedback_, 8);
  }

  bool deliver(std::deque<std::shared_ptr<Slot>>& pending, std::size_t delay) {
    while (pending.size() > delay) {
      const Slot& oldest = *pending.front();
      if (!oldest.is_done) return schedule_.steered_by_clock() && pending.size() < 2048;
      schedule_.learn(oldest.plan, oldest.summary.answer);
      pending.pop_front();
    }
    return true;
  }

  double run_case(Slot& slot, Worker& worker) const {
    const HostStopwatch stopwatch(shared_.matchup.host);
    try {
      slot.summary = worker.run(slot.plan);
      const std::optional<NoTrial>& none = slot.summary.no_trial;
      slot.was_cut_off = none && none->reason == NoTrial::Reason::out_of_search_time;
    } catch (const os::Interrupted&) {
      slot.was_cut_off = true;
    } catch (...) {
      slot.error = std::current_exception();
    }
    // A slot may wait long behind a slow case, and should hold little meanwhile.
    if (Candidate& candidate = slot.plan.candidate; !Corpus::might_keep(candidate)) {
      candidate.input = std::string();
      candidate.input.shrink_to_fit();
      candidate.record = choice::Record();
    }
    return stopwatch.seconds();
  }

  void hand_in(Slot& slot, double seconds) {
    slot.is_done = true;
    // No later case can matter, though an earlier one may still fail.
    if (slot.error || slot.summary.failure) stop_reason_ = StopReason::failure;
    const std::optional<NoTrial>& none = slot.summary.no_trial;
    const bool timed_out = none && none->reason == NoTrial::Reason::reference_too_slow;
    const bool has_time = !slot.error && !slot.was_cut_off && (!none || timed_out);
    schedule_.note_time(slot.plan, has_time ? std::optional(seconds) : std::nullopt, timed_out);
    case_done_.notify_all();
    for (; !uncounted_.empty() && uncounted_.front()->is_done; uncounted_.pop_front()) {
      if (!error_ && !result_.failure) count(*uncounted_.front());
    }
    observer_.progress([this] {
      return fmt::format("searching: {} in {}", text::counted(result_.cases, "case"),
                         run::seconds_text(shared_.stopwatch.seconds()));
    });
  }

  void count(Slot& slot) {
    error_ = slot.error;
    if (error_) return;
    exhaustiveness_.note_turn_of(slot.plan.reach);
    const choice::Choices::Shortfall& shortfall = slot.plan.candidate.shortfall;
    stats_.dropped_draws += static_cast<std::uint64_t>(shortfall.dropped_draws);
    if (stats_.size_shortfall.empty()) stats_.size_shortfall = shortfall.size;

    if (slot.was_cut_off) return exhaustiveness_.note_unchecked(0);
    if (slot.plan.candidate.generator != nullptr && counts_as_repeat(slot.summary)) return;
    if (slot.summary.no_trial) return count_no_trial(slot.summary);
    count_trial(slot.plan, slot.summary);
  }

  // The schedule cannot know what a generator will print.
  bool counts_as_repeat(const CaseSummary& summary) {
    const std::uint64_t hash = summary.generated_hash;
    const bool is_as_before = std::exchange(last_generated_, hash) == hash;
    if (summary.failure || !shared_.generated.contains(hash)) {
      shared_.generated.add(hash);
      return false;
    }
    ++stats_.repeated;
    if (is_as_before) ++stats_.repeated_at_once;
    return true;
  }

  void count_no_trial(const CaseSummary& summary) {
    const NoTrial& none = *summary.no_trial;
    if (stats_.first_drop.empty()) stats_.first_drop = none.detail;
    if (none.reason == NoTrial::Reason::refused || none.reason == NoTrial::Reason::invalid) {
      ++(none.reason == NoTrial::Reason::refused ? stats_.refused : stats_.invalid);
      return;
    }
    ++(none.reason == NoTrial::Reason::reference_failed ? stats_.reference_failed
                                                        : result_.skipped);
    exhaustiveness_.note_unchecked(summary.input_bytes);
  }

  void count_trial(const Plan& plan, CaseSummary& summary) {
    ++result_.cases;
    if (summary.without_reference) {
      ++stats_.without_reference;
      exhaustiveness_.note_unchecked(summary.input_bytes);
    } else {
      stats_.largest_input = std::max(stats_.largest_input, summary.input_bytes);
    }
    if (summary.is_long_and_answered) count_long_answer(summary.short_answer);
    if (plan.candidate.test) ++stats_.tests;
    if (plan.candidate.is_foreign) ++foreign_cases_;
    stats_.slowest_run = std::max(stats_.slowest_run, summary.solution_seconds);
    stats_.reference_printed = stats_.reference_printed || summary.reference_printed;
    if (!summary.reference_file.empty()) stats_.reference_file = summary.reference_file;
    if (stats_.answers_go_to_a_file() && result_.cases >= 100)
      stop_reason_ = StopReason::silent_reference;
    if (summary.failure) adopt(std::move(*summary.failure), plan.candidate.generator);
  }

  void count_long_answer(const std::optional<std::string>& short_answer) {
    constexpr std::size_t most_answers = 64;
    ++stats_.long_inputs;
    if (short_answer && (stats_.short_answers.size() < most_answers ||
                         stats_.short_answers.contains(*short_answer)))
      ++stats_.short_answers[*short_answer];
  }

  void adopt(Failure failure, const judge::GeneratorCall* generator) {
    if (step_.shape != nullptr) {
      failure.shape = *step_.shape;
      if (!failure.can_be_shrunk()) assign_shape(failure, {step_.shape, 1});
    }
    if (generator != nullptr && failure.shape.source && !failure.can_be_shrunk() &&
        !shared_.matchup.problem.inputs.is_guessed()) {
      error_ = std::make_exception_ptr(text::Error(fmt::format(
          "the generator {} printed an input that the shape does not allow: {}",
          text::in_quotes(generator->line), text::in_quotes(failure.trial.test.input))));
      return;
    }
    result_.failure = std::move(failure);
  }

  void claim_coverage() {
    stats_.steps = exhaustiveness_.steps_checked();
    if (schedule_.has_planned_all() && !exhaustiveness_.has_left_any_unchecked() &&
        !result_.failure)
      stats_.all_inputs = result_.cases - foreign_cases_;
  }

  SharedSearchState& shared_;
  const SearchStep& step_;
  const SearchOptions& options_;
  const text::Observer& observer_;
  const HostStopwatch stopwatch_;

  std::mutex mutex_;  // for all below
  std::condition_variable case_done_;
  SearchResult& result_;
  SearchStats& stats_ = result_.stats;
  Exhaustiveness exhaustiveness_;
  Schedule schedule_;
  std::deque<std::shared_ptr<Slot>> uncounted_;
  std::deque<std::shared_ptr<Slot>> pending_feedback_;
  std::deque<std::shared_ptr<Slot>> pending_long_feedback_;
  std::uint64_t planned_ = 0;
  std::uint64_t foreign_cases_ = 0;
  std::uint64_t last_generated_ = 0;  // a hash
  std::optional<StopReason> stop_reason_;
  std::exception_ptr error_;
};

}  // namespace

void search_step(SharedSearchState& shared, const SearchStep& step, const SearchOptions& options,
                 SearchResult& result, const text::Observer& observer) {
  StepSearch(shared, step, options, result, observer).run();
}

}  // namespace clove::stress
