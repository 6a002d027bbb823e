#include "stress/search.hpp"

#include <algorithm>

#include "stress/step_search.hpp"

namespace clove::stress {
namespace {

// A step may use 1/parts of what is left, and leaves to the next what it does not need.
struct BudgetedStep {
  SearchStep step;
  std::uint64_t parts;
};

// A failure on a test needs no guess, and one in the strictest shape is the likeliest to be real.
// So these two get more than the others.
std::vector<BudgetedStep> steps_of(const Problem& problem, std::span<const InputShape> shapes,
                                   Size size) {
  const bool has_tests = !problem.tests.empty() && size == Size::any;
  using Tests = SearchStep::Tests;
  if (!problem.inputs.is_guessed())
    return {{{&shapes.front(), has_tests ? Tests::run : Tests::unused, size == Size::any}, 1}};
  std::vector<BudgetedStep> steps;
  if (has_tests) steps.push_back({{nullptr, Tests::run, false}, 2});
  for (std::size_t i = 0; i < shapes.size(); ++i) {
    const std::size_t left = shapes.size() - i;
    steps.push_back(
        {{&shapes[i], has_tests ? Tests::passed : Tests::unused, i == 0 && size == Size::any},
         i == 0 ? std::min<std::size_t>(left, 3) : left});
  }
  return steps;
}

class StepwiseSearch {
 public:
  StepwiseSearch(const Matchup& matchup, const SearchOptions& options,
                 const text::Observer& observer)
      : options_(options),
        observer_(observer),
        shared_(matchup, options),
        shapes_(shapes_of(matchup.problem.inputs, shared_.constants.numbers)) {}

  SearchResult run() {
    const Problem& problem = shared_.matchup.problem;
    if (shapes_.size() > 1) {
      for (const InputShape& shape : shapes_) result_.stats.guesses.push_back({shape.change});
    }
    result_.last_shape = shapes_.front();
    for (const BudgetedStep& next : steps_of(problem, shapes_, options_.size)) {
      if (next.step.shape != nullptr && fails_on_the_first_input(*next.step.shape)) break;
      take(next);
      if (is_over()) break;
    }
    result_.stats.reference_limit = shared_.pace.limit_beside(problem.rules.limits);
    result_.steered_by_clock =
        result_.steered_by_clock || result_.skipped > 0 || result_.stats.without_reference > 0;
    result_.seconds = shared_.stopwatch.seconds();
    return std::move(result_);
  }

 private:
  bool fails_on_the_first_input(const InputShape& shape) {
    if (!first_input_ || !shape.source) return false;
    std::optional<choice::Generated> known = recognised(*shape.source, *first_input_);
    if (!known) return false;
    first_input_.reset();
    std::optional<Failure> failure = failure_on(std::move(*known));
    if (!failure) return false;
    failure->shape = shape;
    failure->is_replayed = true;
    ++result_.cases;
    result_.failure = std::move(failure);
    result_.stop_reason = StopReason::failure;
    result_.steered_by_clock = true;  // the seed does not lead there
    return true;
  }

  // An input may have failed only at a length that the reference cannot do.
  std::optional<Failure> failure_on(choice::Generated known) {
    TrialRunner trials(shared_.matchup);
    TrialTerms terms{.compares = options_.compares};
    Attempt attempt = trials.attempt(known.input, terms);
    const NoTrial* const none = std::get_if<NoTrial>(&attempt);
    if (none != nullptr && none->is_for_want_of_time() && shared_.can_do_without_reference()) {
      terms.compares = false;
      attempt = trials.attempt(known.input, terms);
    }
    Trial* const failed = if_failed(attempt);
    result_.stats.passed_last_failure = failed == nullptr && std::holds_alternative<Trial>(attempt);
    if (failed == nullptr) return std::nullopt;
    return Failure{.trial = std::move(*failed),
                   .record = std::move(known.record),
                   .without_reference = !terms.compares};
  }

  void take(const BudgetedStep& next) {
    const auto& [step, parts] = next;
    note_how_the_last_step_ended();
    const std::uint64_t tried = result_.tried();
    const std::uint64_t cases = result_.cases;
    const auto place =
        step.shape == nullptr ? 0 : static_cast<std::size_t>(step.shape - shapes_.data());
    search_step(shared_, step, share_of(parts, place), result_, observer_);

    result_.cases_to_repeat =
        std::max(result_.cases_to_repeat, tried + parts * (result_.tried() - tried));
    if (bound_to_keep_) result_.cases_to_repeat = *bound_to_keep_;
    if (step.shape == nullptr) return;
    result_.last_shape = *step.shape;
    if (!result_.stats.guesses.empty()) result_.stats.guesses[place].cases = result_.cases - cases;
    // A wider shape can hit on an input that a stricter one allows too.
    if (result_.failure && place > 0) assign_shape(*result_.failure, {shapes_.data(), place});
  }

  // Where a step ends decides the cases of the next.
  void note_how_the_last_step_ended() {
    if (result_.stop_reason == StopReason::out_of_time) result_.steered_by_clock = true;
    if (result_.stop_reason == StopReason::out_of_cases) bound_to_keep_ = options_.cases;
  }

  [[nodiscard]] SearchOptions share_of(std::uint64_t parts, std::size_t place) const {
    SearchOptions share = options_;
    if (place > 0) share.seed = choice::Random::mix(options_.seed) + place;
    if (share.cases) share.cases = (*share.cases - result_.tried() - 1) / parts + 1;
    if (share.seconds) share.seconds = shared_.seconds_left() / static_cast<double>(parts);
    return share;
  }

  // The bounds of a step are not those of the search.
  [[nodiscard]] bool is_over() const {
    switch (result_.stop_reason) {
      case StopReason::out_of_cases:
      case StopReason::out_of_time:
      case StopReason::out_of_inputs:
        return result_.tried() == options_.cases || shared_.seconds_left() <= 0;
      default:
        return true;
    }
  }

  const SearchOptions& options_;
  const text::Observer& observer_;
  SharedSearchState shared_;
  std::vector<InputShape> shapes_;
  std::optional<std::string> first_input_ = options_.first_input;
  std::optional<std::uint64_t> bound_to_keep_;
  SearchResult result_;
};

}  // namespace

SearchResult search(const Matchup& matchup, const SearchOptions& options,
                    const text::Observer& observer) {
  return StepwiseSearch(matchup, options, observer).run();
}

std::vector<InputShape> shapes_of(const judge::Inputs& inputs,
                                  std::span<const std::int64_t> constants) {
  if (inputs.guesses) return inputs.guesses(constants);
  return {{inputs.shape, inputs.source}};
}

void assign_shape(Failure& failure, std::span<const InputShape> shapes) {
  for (const InputShape& shape : shapes) {
    if (!shape.source) continue;
    std::optional<choice::Generated> known = recognised(*shape.source, failure.trial.test.input);
    if (!known) continue;
    failure.shape = shape;
    failure.record = std::move(known->record);
    return;
  }
}

}  // namespace clove::stress
