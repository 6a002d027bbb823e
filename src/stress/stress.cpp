#include "stress/stress.hpp"

#include <algorithm>

#include "judge/generator_calls.hpp"
#include "os/interrupt.hpp"
#include "run/command_line.hpp"
#include "stress/causes/experiments.hpp"
#include "stress/causes/sanitized_pass.hpp"
#include "stress/causes/sanitized_reference.hpp"
#include "stress/last_failure.hpp"
#include "stress/make_small.hpp"
#include "stress/strategies/given_inputs.hpp"

namespace clove::stress {
namespace {

void refuse_a_silent_reference(const Problem& problem, const SearchStats& stats) {
  if (!stats.answers_go_to_a_file()) return;
  const run::Program& reference = *problem.oracle.reference;
  throw text::Error(fmt::format(
      "the reference {} never printed anything, but wrote the file {}. If that is its answer, give "
      "{}{}",
      text::printable(reference.name), text::printable(stats.reference_file),
      text::printable(run::quoted_command({"--output-file", stats.reference_file})),
      reference.input_file.empty() ? ", and --input-file if it reads one" : ""));
}

// "No failing input" would mislead after such a search.
void refuse_an_empty_search(const Problem& problem, const SearchResult& result) {
  const SearchStats& stats = result.stats;
  const std::uint64_t checked = result.cases - stats.without_reference - stats.tests;
  const bool few_were_valid = checked < 100 && checked * 20 < stats.dropped();
  if (few_were_valid && stats.all_inputs.value_or(0) == 0) {
    throw text::Error(
        fmt::format("{} was checked: {} of {} were dropped. The first was dropped since {}",
                    checked == 0 ? "nothing" : "next to nothing", stats.dropped(),
                    text::counted(stats.dropped() + checked, "input"), stats.first_drop));
  }
  if (checked > 0) return;
  if (result.cases == 0) os::throw_if_interrupted();
  if (result.skipped + stats.without_reference == 0) return;
  throw text::Error(fmt::format(
      "nothing was checked: the reference {} ran out of time on every case ({} skipped)",
      text::printable(problem.oracle.reference->name), result.skipped + stats.without_reference));
}

// Without a reference, a wrong answer to a stored test has no smaller form that could be checked.
bool can_shrink(const Failure& failure, const Problem& problem) {
  return failure.can_be_shrunk() &&
         (failure.trial.outcome.verdict != Verdict::WA || problem.checks_new_answers());
}

// A generator's failure cannot be shrunk, so this tries its next cases for a shorter one.
void look_for_a_shorter(Failure& failure, const Matchup& matchup, std::uint64_t seed,
                        std::uint64_t first) {
  const HostStopwatch stopwatch(matchup.host);
  try {
    TrialRunner trials(matchup);
    const judge::GeneratorCall call = judge::generator_calls_of(matchup.problem.inputs).front();
    for (std::uint64_t index = first; index < first + 200 && stopwatch.seconds() < 5; ++index) {
      std::string input = trials.generate(call, generator_seed(seed, index));
      if (input.size() >= failure.trial.test.input.size()) continue;
      std::optional<Trial> trial =
          trials.try_input(std::move(input), {.compares = !failure.without_reference});
      if (trial && trial->outcome.verdict == failure.trial.outcome.verdict)
        failure.trial = std::move(*trial);
    }
  } catch (const os::Interrupted&) {
    // The shortest so far is the result.
  }
}

class StressRun {
 public:
  StressRun(const Matchup& matchup, const StressRequest& request, const text::Observer& observer)
      : problem_(matchup.problem),
        request_(request),
        observer_(observer),
        sanitized_reference_(matchup, observer),
        matchup_{matchup.problem, matchup.solution, matchup.host,
                 [this](const std::string& input) { return sanitized_reference_.fault_on(input); }},
        sanitized_(matchup.problem.builder, matchup.solution, observer) {}

  StressResult run() {
    std::visit([this](const auto& work) { find_failure(work); }, request_.work);
    if (problem_.inputs.is_guessed()) note_doubts();
    if (!result_.search.failure) return std::move(result_);
    const auto* const options = std::get_if<SearchOptions>(&request_.work);
    remember_failure(matchup_, result_.search,
                     options != nullptr ? std::optional(options->seed) : std::nullopt);
    request_.before_causes(result_);
    if (request_.looks_for_causes)
      result_.causes = find_causes({matchup_, *result_.search.failure, sanitized_}, observer_);
    return std::move(result_);
  }

 private:
  void find_failure(const GivenInput& input) {
    result_.search = try_given_input(matchup_, input);
    std::optional<Failure>& failure = result_.search.failure;
    if (!failure) return;
    result_.shrinking = make_small(*failure, matchup_, {}, {}, observer_);
    result_.shrinking->needs_its_spacing = !failure->can_be_shrunk() && failure->repeats;
  }

  void find_failure(SearchOptions options) {
    if (problem_.inputs.generator && options.size != Size::any)
      throw text::Error("--size needs a shape, since a generator program chooses its own sizes");
    const double seconds_for_a_limit = std::clamp(options.seconds.value_or(10), 2.0, 10.0);
    const HostStopwatch stopwatch(matchup_.host);
    result_.reference_check =
        check_reference(matchup_, options.seconds.value_or(30) / 3, observer_);
    if (options.seconds) *options.seconds -= std::min(stopwatch.seconds(), *options.seconds / 2);
    options.first_input = last_failure_for(matchup_, options);
    search_with_both_builds(options);
    result_.search.seconds = stopwatch.seconds();

    std::optional<Failure>& failure = result_.search.failure;
    if (failure && problem_.inputs.generator) {
      look_for_a_shorter(*failure, matchup_, options.seed, result_.search.tried());
    } else if (failure && can_shrink(*failure, problem_)) {
      const std::optional<Failure> stored = failure->test.empty() ? std::nullopt : failure;
      result_.shrinking = make_small(
          *failure, matchup_, {.keeps_verdict = false, .seconds_for_a_limit = seconds_for_a_limit},
          options, observer_);
      // A stored test has its answer, even where the reference is too slow to confirm it.
      if (stored && !failure->repeats) failure = stored;
    }
  }

  void search_with_both_builds(const SearchOptions& options) {
    std::optional<SanitizedPass> pass;
    if (request_.looks_for_causes && !problem_.builder.options.sanitize)
      pass.emplace(matchup_, options, sanitized_, observer_);
    SearchResult& found = result_.search;
    found = search(matchup_, pass ? pass->share_of_the_search() : options, observer_);
    refuse_a_silent_reference(problem_, found.stats);
    if (found.failure) return;
    refuse_an_empty_search(problem_, found);
    if (!pass || os::interrupted()) return;

    SanitizedPass::Finds finds = pass->run();
    result_.causes = std::move(finds.warnings);
    if (!result_.causes.empty()) found.last_shape = std::move(finds.shape);
    if (!finds.failure) return;
    found.failure = std::move(finds.failure);
    found.stop_reason = StopReason::failure;
    found.stats.all_inputs.reset();
    found.steered_by_clock = true;  // the seed alone does not lead there
  }

  // One of the problem's own tests owes nothing to a guess.
  void note_doubts() {
    const judge::Inputs& inputs = problem_.inputs;
    const std::optional<Failure>& failure = result_.search.failure;
    const bool is_a_test = failure && !failure->test.empty();
    result_.guessed_shape = is_a_test ? inputs.shape
                            : failure ? failure->shape.text
                                      : result_.search.last_shape.text;
    if (is_a_test) return;
    if (failure) {
      result_.doubts = inputs.doubts(failure->trial.test.input);
    } else if (!result_.causes.empty()) {
      result_.doubts = inputs.doubts(*result_.causes[0].input);
    } else if (inputs.shape_source == judge::ShapeSource::statement) {
      result_.doubts = inputs.doubts({});  // they are about its rules, whatever the input
    }
  }

  const Problem& problem_;
  const StressRequest& request_;
  const text::Observer& observer_;
  SanitizedReference sanitized_reference_;
  const Matchup matchup_;
  BackgroundBuild sanitized_;
  StressResult result_;
};

}  // namespace

StressResult perform(const Matchup& matchup, const StressRequest& request,
                     const text::Observer& observer) {
  return StressRun(matchup, request, observer).run();
}

}  // namespace clove::stress
