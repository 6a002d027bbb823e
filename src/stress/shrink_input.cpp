#include "stress/shrink_input.hpp"

#include "os/stopwatch.hpp"

namespace clove::stress {
namespace {

// The user has seen this input fail, so a pass may be luck.
constexpr int most_tries = 40;
constexpr double seconds_for_tries = 0.3;

Trial first_failure_or_last_pass(TrialRunner& trials, const Problem& problem,
                                 const std::string& input, std::string_view name) {
  double seconds_run = 0;
  for (int tries = 1;; ++tries) {
    std::variant<Trial, NoTrial> result = trials.attempt(input, Start::ordinary);
    if (const NoTrial* const none = std::get_if<NoTrial>(&result)) {
      throw text::Error(
          none->cause == NoTrial::Cause::reference_too_slow
              ? fmt::format("the reference {} ran out of time on {}; raise --time-limit",
                            text::printable(problem.oracle.reference->name), text::printable(name))
              : fmt::format("cannot shrink {}: {}", text::printable(name), none->detail));
    }
    auto& trial = std::get<Trial>(result);
    seconds_run += trial.outcome.run.seconds + trial.reference_seconds.value_or(0);
    if (trial.outcome.failed() || tries == most_tries || seconds_run > seconds_for_tries)
      return std::move(trial);
  }
}

// The input as the problem's own source writes it.
std::string tidied(const Problem& problem, const GivenInput& input) {
  try {
    choice::Choices choices(input.script);
    return problem.inputs.source->generate(choices);
  } catch (const choice::DeadEnd&) {
    throw text::Error(fmt::format("cannot shrink {}: the shape accepts it, but cannot generate it",
                                  text::printable(input.name)));
  }
}

// A validator or a reference may be stricter about spacing than Clove is.
std::optional<Trial> try_own_spacing(TrialRunner& trials, const std::string& input) {
  try {
    return trials.try_input(input, Start::ordinary);
  } catch (const text::Error&) {
    return std::nullopt;
  }
}

}  // namespace

GivenInput recognise_input(const Problem& problem, std::string name, std::string text) {
  GivenInput input{std::move(name), std::move(text), {}};
  numbers::TokenReader reader(input.name, text::source_of(input.text), numbers::Spacing::any);
  input.script = choice::flat_record(problem.inputs.source->recognise(reader));
  return input;
}

Report shrink_input(const Problem& problem, const Solution& solution, const GivenInput& input,
                    const text::Observer& observer) {
  const os::Stopwatch stopwatch;
  const std::string tidy = tidied(problem, input);
  TrialRunner trials(problem, solution);
  std::optional<Trial> own =
      tidy == input.text ? std::nullopt : try_own_spacing(trials, input.text);
  Trial trial = first_failure_or_last_pass(trials, problem, tidy, input.name);

  Report report{{.cases = 1, .seconds = stopwatch.seconds(), .failure = {}}};
  std::optional<Failure>& failure = report.search.failure;
  if (trial.outcome.failed()) {
    failure = Failure{.trial = std::move(trial), .script = input.script};
  } else if (own && own->outcome.failed()) {
    failure = Failure{.trial = std::move(*own)};
  } else {
    return report;
  }
  report.shrinking = minimise(*failure, problem, solution, {}, observer);
  report.shrinking->needs_its_spacing = failure->script.empty() && failure->repeats;
  return report;
}

}  // namespace clove::stress
