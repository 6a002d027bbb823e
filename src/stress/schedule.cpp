#include "stress/schedule.hpp"

#include <algorithm>

#include "stress/strategies/given_inputs.hpp"

namespace clove::stress {
namespace {

// In units of a tiny case.
double work_of(const Candidate& candidate) {
  if (candidate.generator != nullptr)
    return 200;  // it starts a process, and is often for large inputs
  // A source that falls short of the full size has usually tried long.
  if (!candidate.shortfall.size.empty()) return 2000;
  return 1 + static_cast<double>(candidate.input.size()) / 300 +
         static_cast<double>(candidate.shortfall.dropped_draws) / 50;
}

}  // namespace

Schedule::Schedule(SharedSearchState& shared, const SearchStep& step, const SearchOptions& options,
                   Exhaustiveness& exhaustiveness)
    : shared_(shared), problem_(shared.matchup.problem), exhaustiveness_(exhaustiveness) {
  const choice::InputSource* const source =
      step.shape != nullptr ? step.shape->source.get() : nullptr;
  if (step.tests == SearchStep::Tests::run)
    lanes_.push_back(
        {given_tests(problem_.tests, shared.test_order, source), {.share = 100, .first = -1}});
  if (step.has_generators && !shared.generators.empty()) {
    const Turns turns{.share = 8, .cheap = 2 * static_cast<int>(shared.generators.size())};
    lanes_.push_back({generator_runs(shared.generators, options.seed), turns});
  }
  if (source != nullptr) {
    add_strategies(*source, options);
    if (step.tests == SearchStep::Tests::passed) offer_tests(*source);
  }
}

void Schedule::add_strategies(const choice::InputSource& source, const SearchOptions& options) {
  choice::Random seeds(options.seed);
  Corpus& corpus = corpus_.emplace(source, seeds.next(), options.size == Size::small);
  const StrategyContext context{source,          corpus, shared_.constants,
                                exhaustiveness_, seeds,  options.size};
  for (const StrategyRow& row : options.strategies) {
    if (options.size == Size::any || options.size == row.size)
      lanes_.push_back({row.make(context), row.turns});
  }
}

void Schedule::offer_tests(const choice::InputSource& source) {
  constexpr std::size_t longest_parent = 20'000;
  for (const std::size_t number : shared_.test_order) {
    const judge::Case test = problem_.tests[number].load();
    if (test.input.size() > longest_parent) break;
    corpus_->offer(candidate_of(test, number, &source), answer_of(test.answer.value_or("")));
  }
}

std::optional<Plan> Schedule::next() {
  Lane& lane = lane_due();
  std::optional<Candidate> candidate = new_candidate(lane);
  if (!candidate) return std::nullopt;

  Costs& costs = shared_.costs;
  const bool is_given = candidate->test || candidate->generator != nullptr;
  const InputClass input_class = class_of(candidate->input);
  const bool without_reference =
      !is_given && costs.is_beyond_reference(input_class) && shared_.can_do_without_reference();
  steered_ = steered_ || without_reference;
  // When only slow inputs are left, there is nothing to save the time for.
  if (!is_given && !without_reference && refusals_ < 200 && !costs.allows(input_class)) {
    put_off(lane, std::move(*candidate));
    return std::nullopt;
  }

  exhaustiveness_.note_planned(*candidate);
  // A generator beside a shape must not keep a search going that has run all the shape's inputs.
  if (candidate->generator == nullptr) {
    shared_.seen.add(hash_of(candidate->input));
    work_in_vain_ = 0;
  }
  const double work = work_of(*candidate);
  lane.charge(lane.turns.cheap > 0 ? std::min(work, 2.0) : work);
  lane.turns.cheap = std::max(lane.turns.cheap - 1, 0);
  lane.misses = refusals_ = 0;
  return Plan{.candidate = std::move(*candidate),
              .strategy = lane.strategy.get(),
              .input_class = input_class,
              .without_reference = without_reference,
              .advance = without_reference ? 0 : costs.advance(input_class),
              .reach = exhaustiveness_.reach()};
}

Schedule::Lane& Schedule::lane_due() {
  return *std::ranges::min_element(lanes_, {}, [](const Lane& lane) {
    return lane.finished() ? std::numeric_limits<double>::max() : lane.due;
  });
}

std::optional<Candidate> Schedule::new_candidate(Lane& lane) {
  std::optional<Candidate> candidate = std::exchange(lane.kept, std::nullopt);
  if (!candidate) candidate = lane.strategy->propose();
  if (!candidate) {
    charge_miss(lane, 1);
    return std::nullopt;
  }
  lane.longest_input = std::max(lane.longest_input, candidate->input.size());
  exhaustiveness_.note_proposed(*candidate);
  if (candidate->generator != nullptr || !shared_.seen.contains(hash_of(candidate->input)))
    return candidate;
  if (candidate->test) {  // its stored answer is still to be checked
    candidate->is_foreign = true;
    return candidate;
  }
  lane.strategy->learn(*candidate, std::nullopt);
  charge_miss(lane, work_of(*candidate));
  return std::nullopt;
}

// A strategy that keeps missing is asked less often.
void Schedule::charge_miss(Lane& lane, double work) {
  if (lane.turns.retraces)
    return lane.charge((work + static_cast<double>(lane.longest_input) / 300) / 8);
  lane.misses = std::min(lane.misses + 1, 100);
  lane.charge(work * lane.misses / 2);
  work_in_vain_ += std::min(work, 100.0);  // or one long input that repeats would end the search
}

void Schedule::put_off(Lane& lane, Candidate slow) {
  steered_ = true;
  ++refusals_;
  lane.charge(1);
  if (lane.turns.is_patient) {
    lane.kept = std::move(slow);
    return;
  }
  lane.charge(work_of(slow) / 4);
  ++passed_over_;
  lane.strategy->learn(slow, std::nullopt);
}

// The other strategies go on for a moment after the enumeration, as a check that it missed nothing.
bool Schedule::finished() const {
  return work_in_vain_ > (has_planned_all() ? 300 : 3000) ||
         std::ranges::all_of(lanes_, &Lane::finished);
}

bool Schedule::has_planned_all() const {
  return exhaustiveness_.has_proposed_all() &&
         std::ranges::none_of(lanes_, [](const Lane& lane) { return lane.kept.has_value(); });
}

void Schedule::note_time(const Plan& plan, std::optional<double> seconds, bool timed_out) {
  shared_.costs.take_back(plan.advance);
  // The reference has no part in a run on a stored test, and a generator's input has no class.
  if (seconds && !plan.without_reference && !plan.candidate.test &&
      plan.candidate.generator == nullptr)
    shared_.costs.note(plan.input_class, *seconds, timed_out);
}

void Schedule::learn(const Plan& plan, std::optional<Answer> answer) {
  if (answer) corpus_->offer(plan.candidate, *answer);
  plan.strategy->learn(plan.candidate, answer);
}

}  // namespace clove::stress
