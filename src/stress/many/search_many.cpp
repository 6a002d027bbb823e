#include "stress/many/search_many.hpp"

#include <algorithm>
#include <set>

#include "judge/keeping.hpp"
#include "os/interrupt.hpp"
#include "os/threads.hpp"
#include "stress/causes/sanitized_reference.hpp"
#include "stress/many/case_bank.hpp"
#include "stress/minimise.hpp"
#include "stress/reference_check.hpp"

namespace clove::stress {
namespace {

constexpr std::uint64_t usual_banked_cases = 20'000;
constexpr double usual_seconds_each = 2;

bool may_be_invalid(const judge::Inputs& inputs) {
  return inputs.is_guessed() && !inputs.has_validator();
}

// Greedily, which is all but always the least for the few inputs that there are.
std::vector<Counterexample> fewest_of(std::vector<Counterexample> found) {
  std::vector<Counterexample> chosen;
  std::set<std::size_t> fallen;
  const auto gain_of = [&fallen](const Counterexample& example) {
    return std::ranges::count_if(example.defeats,
                                 [&](auto& defeat) { return !fallen.contains(defeat.suspect); });
  };
  std::ranges::stable_sort(found, {}, [](auto& example) {
    return std::pair(example.doubts.size(), example.test.input.size());
  });
  for (auto best = found.end();
       (best = std::ranges::max_element(found, {}, gain_of)) != found.end() &&
       gain_of(*best) > 0;) {
    for (const Counterexample::Defeat& defeat : best->defeats) fallen.insert(defeat.suspect);
    chosen.push_back(std::move(*best));
    found.erase(best);
  }
  return chosen;
}

class ManySearch {
 public:
  ManySearch(const Problem& problem, const std::vector<Suspect>& suspects,
             const ManyOptions& options, const text::Observer& observer, const Host& host)
      : problem_(problem),
        suspects_(suspects),
        options_(options),
        observer_(observer),
        reference_{problem.oracle.reference.value_or(suspects[0].solution.program)},
        sanitized_reference_({problem, reference_, host}, observer),
        matchup_{problem, reference_, host,
                 [this](const std::string& input) { return sanitized_reference_.fault_on(input); }},
        shapes_(shapes_of(problem.inputs, {})),
        finds_(suspects.size()),
        reached_(suspects.size()) {}

  void run(ManyResult& result) {
    const double seconds = options_.seconds.value_or(usual_seconds_each);
    check_reference(matchup_, 10, observer_);
    // Making the cases is worth more time, as it is done once.
    SearchOptions banking{.cases = options_.cases.value_or(usual_banked_cases),
                          .jobs = options_.jobs};
    if (options_.seconds || !options_.cases)
      banking.seconds = seconds * std::clamp(static_cast<double>(suspects_.size()) / 2, 1.0, 10.0);
    cases_ = bank_cases(matchup_, banking, observer_);
    result.fewest_cases = result.cases = cases_.size();

    for_each_suspect("searching", [&](std::size_t suspect) {
      try_all_cases(suspect, banking.seconds ? seconds : 1e9);
    });
    for (std::size_t suspect = 0; suspect < suspects_.size(); ++suspect) {
      if (!finds_[suspect]) result.fewest_cases = std::min(result.fewest_cases, reached_[suspect]);
    }
    std::set<std::size_t> fallen;
    for (std::size_t suspect = 0; suspect < suspects_.size(); ++suspect) {
      if (!finds_[suspect] || fallen.contains(suspect)) continue;
      std::optional<Counterexample> example = shrunk(suspect);
      if (!example) {
        observer_.warn(text::printable(suspects_[suspect].name) +
                       " failed a case, but not reliably");
        continue;
      }
      for (const Counterexample::Defeat& defeat : example->defeats) fallen.insert(defeat.suspect);
      result.counterexamples.push_back(std::move(*example));
    }
  }

 private:
  struct Find {
    std::size_t case_number;
    std::size_t shape;  // the strictest that makes it, or else their number
  };

  void for_each_suspect(const char* doing, const std::function<void(std::size_t)>& work) const {
    os::for_each_index(suspects_.size(), options_.jobs, [&](std::size_t suspect) {
      observer_.progress(
          [&] { return fmt::format("{}: {} of {}", doing, suspect + 1, suspects_.size()); });
      try {
        work(suspect);
      } catch (const text::Error& error) {
        os::throw_if_interrupted();
        observer_.warn(fmt::format("{} was not searched to the end: {}",
                                   text::printable(suspects_[suspect].name), error.what()));
      }
    });
  }

  [[nodiscard]] TrialRunner trials_for(std::size_t suspect) const {
    return TrialRunner(matchup_.with(suspects_[suspect].solution));
  }

  // Beside other runs, only a clear time-out counts.
  [[nodiscard]] std::optional<judge::Outcome> failure_on(const judge::Case& test,
                                                         TrialRunner& trials, Start start) const {
    const bool compares = test.answer || (!problem_.oracle.reference && !problem_.oracle.solve);
    judge::Outcome outcome = trials.try_test(test, {.start = start, .compares = compares}).outcome;
    const bool is_marginal = outcome.run.ending == run::Ending::out_of_time &&
                             outcome.run.seconds < problem_.rules.limits.clearly_over_seconds();
    if (!outcome.failed() || is_marginal) return std::nullopt;
    return start == Start::quick && !outcome.run.timed_out()
               ? failure_on(test, trials, Start::ordinary)
               : std::optional(std::move(outcome));
  }

  // Under a guess in steps, it goes on in the hope of a failure in a stricter one.
  void try_all_cases(std::size_t suspect, double seconds) {
    TrialRunner trials = trials_for(suspect);
    const HostStopwatch stopwatch(matchup_.host);
    std::optional<Find>& best = finds_[suspect];
    for (std::size_t& number = reached_[suspect];
         number < cases_.size() && stopwatch.seconds() < seconds; ++number) {
      if (!failure_on(cases_[number], trials, Start::quick)) continue;
      Failure failure{.trial = {cases_[number], {}}};
      assign_shape(failure, shapes_);
      const auto shape = static_cast<std::size_t>(
          std::ranges::find(shapes_, failure.shape.source, &InputShape::source) - shapes_.begin());
      if (!best || shape < best->shape) best = {number, shape};
      if (shape == 0 || shapes_.size() == 1) return;
    }
  }

  [[nodiscard]] std::optional<Counterexample> shrunk(std::size_t suspect) const {
    const judge::Case& test = cases_[finds_[suspect]->case_number];
    const bool compares = test.answer || !problem_.oracle.reference;
    std::optional<Trial> trial = trials_for(suspect).try_input(test.input, {.compares = compares});
    if (!trial || !trial->outcome.failed()) return std::nullopt;
    Failure failure{.trial = std::move(*trial), .without_reference = !compares};
    assign_shape(failure, shapes_);
    minimise(
        failure, matchup_.with(suspects_[suspect].solution),
        {.keeps_verdict = false, .seconds = 5, .seconds_for_a_limit = 3, .may_sanitize = false},
        observer_);
    os::throw_if_interrupted();
    if (!failure.repeats) return std::nullopt;

    Counterexample example{.test = std::move(failure.trial.test), .defeats = {}};
    if (may_be_invalid(problem_.inputs))
      example.doubts = problem_.inputs.doubts(example.test.input);
    std::vector<std::optional<judge::Outcome>> outcomes(suspects_.size());
    for_each_suspect("trying a find on the others", [&](std::size_t other) {
      TrialRunner trials = trials_for(other);
      outcomes[other] = other == suspect ? failure.trial.outcome
                                         : failure_on(example.test, trials, Start::ordinary);
      if (outcomes[other])
        outcomes[other]->run.output = text::shortened(outcomes[other]->run.output, 4000);
    });
    for (std::size_t other = 0; other < outcomes.size(); ++other) {
      if (outcomes[other]) example.defeats.push_back({other, std::move(*outcomes[other])});
    }
    return example;
  }

  const Problem& problem_;
  const std::vector<Suspect>& suspects_;
  const ManyOptions& options_;
  const text::Observer& observer_;
  const Solution reference_;  // the search takes numbers from its source
  SanitizedReference sanitized_reference_;
  const Matchup matchup_;
  const std::vector<InputShape> shapes_;
  std::vector<judge::Case> cases_;
  std::vector<std::optional<Find>> finds_;
  std::vector<std::size_t> reached_;
};

}  // namespace

void check_searchable(const Problem& problem, const ManyOptions& options) {
  if (!problem.checks_new_answers())
    throw text::Error(
        "--search needs a right solution to give the answers; put one in right/, or give "
        "--reference");
  if (!options.keeps) return;
  judge::require_folder_to_keep_in(problem);
  if (may_be_invalid(problem.inputs)) {
    throw text::Error(
        "--keep would add tests that may not be valid, since the shape is a guess; write "
        "input.shape, or give --validator");
  }
}

ManyResult search_many(const Problem& problem, const std::vector<Suspect>& suspects,
                       const ManyOptions& options, const text::Observer& observer,
                       const Host& host) {
  check_searchable(problem, options);
  ManyResult result{.may_be_invalid = may_be_invalid(problem.inputs)};
  for (const Suspect& suspect : suspects) result.suspects.push_back(suspect.name);
  if (suspects.empty()) return result;
  try {
    ManySearch(problem, suspects, options, observer, host).run(result);
  } catch (const os::Interrupted&) {
    result.is_interrupted = true;
  }
  result.counterexamples = fewest_of(std::move(result.counterexamples));
  for (Counterexample& example : result.counterexamples) {
    if (options.keeps && (example.test.answer || problem.rules.interactor))
      example.kept_as = judge::keep_as_test(problem, example.test);
  }
  return result;
}

}  // namespace clove::stress
