#include "stress/schedule.hpp"

#include <algorithm>

namespace clove::stress {
namespace {

// In units of a tiny case.
double work_of(const Candidate& candidate) {
  // A source that falls short of the full size has usually tried long.
  if (!candidate.shortfall.size.empty()) return 2000;
  return 1 + static_cast<double>(candidate.input.size()) / 300 +
         static_cast<double>(candidate.shortfall.dropped_draws) / 50;
}

std::optional<double> head_start_of(const SearchOptions& options) {
  if (options.cases || !options.seconds) return std::nullopt;
  return *options.seconds / 10;
}

}  // namespace

Schedule::Schedule(const Problem& problem, const Solution& solution, const SearchOptions& options)
    : problem_(problem), stays_small_(options.size == Size::small), costs_(head_start_of(options)) {
  constants_.add_from(solution.program);
  if (problem.oracle.reference) constants_.add_from(*problem.oracle.reference);
  add_lanes(options);
}

void Schedule::add_lanes(const SearchOptions& options) {
  if (!problem_.tests.empty() && options.size == Size::any)
    lanes_.push_back({.strategy = given_tests(problem_), .share = 100, .due = -1});
  if (problem_.inputs.generator) return lanes_.push_back({generator_runs(options.seed), 100});

  const choice::InputSource& source = *problem_.inputs.source;
  choice::Random seeds(options.seed);
  Parents& parents = parents_.emplace(source, seeds.next(), stays_small_);
  if (options.size != Size::max) {
    lanes_.push_back({small_draws(source, seeds.next()), 24});
    lanes_.push_back({.strategy = smallest_first(source), .share = 12, .is_patient = true});
    enumeration_ = lanes_.back().strategy.get();
    lanes_.push_back({usual_traps(parents, seeds.next()), 14, 0.5});
    lanes_.push_back({mutation(parents, seeds.next()), 14, 0.5});
    lanes_.push_back({own_numbers(parents, constants_, seeds.next()), 7, 0.5});
    lanes_.push_back({own_words(parents, constants_, seeds.next()), 5, 0.5});
    lanes_.push_back({bisection(parents, seeds.next()), 8, 0.5});
  }
  if (options.size == Size::any) lanes_.push_back({medium_draws(source, seeds.next()), 8, 1, 10});
  if (options.size != Size::small) {
    lanes_.push_back({.strategy = full_size_draws(source, seeds.next()),
                      .share = 8,
                      .due = 3.5,
                      .cheap_turns = static_cast<int>(choice::full_size_inputs().size()),
                      .is_patient = true});
  }
}

std::optional<Plan> Schedule::next() {
  Lane& lane = lane_due();
  std::optional<Candidate> candidate = new_candidate(lane);
  if (!candidate) return std::nullopt;

  Plan plan{std::move(*candidate), lane.strategy.get()};
  const std::string& input = plan.candidate.input;
  const bool is_given = plan.candidate.test || plan.candidate.generator_seed;
  plan.input_class = class_of(input);
  // Without the reference, nothing would show that an input of a guessed shape is invalid.
  plan.without_reference = !is_given && costs_.is_beyond_reference(plan.input_class) &&
                           !problem_.inputs.is_guessed() && !problem_.rules.interactor;
  steered_ = steered_ || plan.without_reference;
  // When only slow inputs are left, there is nothing to save the time for.
  if (!is_given && !plan.without_reference && refusals_ < 200 && !costs_.allows(plan.input_class)) {
    steered_ = true;
    ++refusals_;
    lane.due += 1 / lane.share;
    if (lane.is_patient) {
      lane.kept = std::move(plan.candidate);
    } else {
      lane.due += work_of(plan.candidate) / 4 / lane.share;
      ++passed_over_;
      lane.strategy->learn(plan.candidate, std::nullopt);
    }
    return std::nullopt;
  }

  if (enumeration_ != nullptr && enumeration_->finished() && plan.strategy != enumeration_ &&
      !is_given)
    enumeration_has_gaps_ = true;
  if (!plan.candidate.generator_seed) seen_.add(hash_of(input));
  const double work = work_of(plan.candidate);
  lane.due += (lane.cheap_turns > 0 ? std::min(work, 2.0) : work) / lane.share;
  lane.cheap_turns = std::max(lane.cheap_turns - 1, 0);
  lane.misses = refusals_ = 0;
  work_in_vain_ = 0;
  plan.advance = plan.without_reference ? 0 : costs_.advance(plan.input_class);
  plan.before = enumerated_;
  return plan;
}

// At least one lane never finishes.
Schedule::Lane& Schedule::lane_due() {
  return *std::ranges::min_element(lanes_, {}, [](const Lane& lane) {
    return lane.strategy->finished() && !lane.kept ? std::numeric_limits<double>::max() : lane.due;
  });
}

std::optional<Candidate> Schedule::new_candidate(Lane& lane) {
  std::optional<Candidate> candidate = std::exchange(lane.kept, std::nullopt);
  if (!candidate) candidate = lane.strategy->propose();
  if (!candidate) {
    charge_miss(lane, 1);
    return std::nullopt;
  }
  if (!candidate->shortfall.size.empty()) enumeration_has_gaps_ = true;
  if (lane.strategy.get() == enumeration_) {
    enumerated_ = {candidate->note, std::max(enumerated_.bytes, candidate->input.size())};
    if (stays_small_ && candidate->input.size() > 200) {
      enumeration_has_gaps_ = true;
      lane.due = std::numeric_limits<double>::max();
      return std::nullopt;
    }
  }
  if (candidate->generator_seed || !seen_.contains(hash_of(candidate->input))) return candidate;
  if (candidate->test) {  // its stored answer is still to be checked
    candidate->is_foreign = true;
    return candidate;
  }
  lane.strategy->learn(*candidate, std::nullopt);
  charge_miss(lane, work_of(*candidate));
  return std::nullopt;
}

// A strategy that keeps missing is asked less often. The enumeration misses whenever it walks over
// old ground, which it must do to get on.
void Schedule::charge_miss(Lane& lane, double work) {
  if (lane.strategy.get() == enumeration_) {
    lane.due += (work + static_cast<double>(enumerated_.bytes) / 300) / 8 / lane.share;
    return;
  }
  lane.misses = std::min(lane.misses + 1, 100);
  lane.due += work * lane.misses / 2 / lane.share;
  work_in_vain_ += std::min(work, 100.0);  // or one long input that repeats would end the search
}

// The other strategies go on for a moment after the enumeration, as a check that it missed nothing.
bool Schedule::finished() const { return work_in_vain_ > (has_planned_all() ? 300 : 3000); }

bool Schedule::has_planned_all() const {
  return enumeration_ != nullptr && enumeration_->finished() && !enumeration_has_gaps_ &&
         std::ranges::none_of(lanes_, [](const Lane& lane) { return lane.kept.has_value(); });
}

void Schedule::note_time(const Plan& plan, std::optional<double> seconds, bool timed_out) {
  costs_.take_back(plan.advance);
  // The reference has no part in a run on a stored test either.
  if (seconds && !plan.without_reference && !plan.candidate.test)
    costs_.note(plan.input_class, *seconds, timed_out);
}

void Schedule::learn(const Plan& plan, std::optional<Answer> answer) {
  if (answer) parents_->offer(plan.candidate, *answer);
  plan.strategy->learn(plan.candidate, answer);
}

}  // namespace clove::stress
