#include "stress/given_input.hpp"

namespace clove::stress {
namespace {

// The user has seen this input fail, so a pass may be luck.
constexpr int most_tries = 40;
constexpr double seconds_for_tries = 0.3;

Trial first_failure_or_last_pass(TrialRunner& trials, const Problem& problem,
                                 const std::string& input, std::string_view name) {
  double seconds_run = 0;
  for (int tries = 1;; ++tries) {
    Attempt result = trials.attempt(input);
    if (const NoTrial* const none = std::get_if<NoTrial>(&result)) {
      throw text::Error(
          none->is_for_want_of_time()
              ? fmt::format("the reference {} ran out of time on {}; raise --time-limit",
                            text::printable(problem.oracle.reference->name), text::printable(name))
              : fmt::format("cannot shrink {}: {}", text::printable(name), none->detail));
    }
    auto& trial = std::get<Trial>(result);
    seconds_run += trial.seconds();
    if (trial.outcome.failed() || tries == most_tries || seconds_run > seconds_for_tries)
      return std::move(trial);
  }
}

// The input as its shape writes it.
std::string tidied(const GivenInput& input) {
  try {
    choice::Choices choices(input.record);
    return input.shape.source->generate(choices);
  } catch (const choice::DeadEnd&) {
    throw text::Error(fmt::format("cannot shrink {}: the shape accepts it, but cannot generate it",
                                  text::printable(input.name)));
  }
}

// A validator or a reference may be stricter about spacing than Clove is.
std::optional<Trial> try_own_spacing(TrialRunner& trials, const std::string& input) {
  try {
    return trials.try_input(input);
  } catch (const text::Error&) {
    return std::nullopt;
  }
}

}  // namespace

GivenInput recognise_input(const judge::Inputs& inputs, std::string name, std::string text) {
  const std::vector<InputShape> shapes = shapes_of(inputs, {});
  for (auto shape = shapes.begin();; ++shape) {
    try {
      numbers::TokenReader reader(name, text::source_of(text), numbers::Spacing::any);
      choice::Record record = choice::flat_record(shape->source->recognise(reader));
      return {std::move(name), std::move(text), *shape, std::move(record)};
    } catch (const text::FormatError&) {
      if (shape + 1 == shapes.end()) throw;
    }
  }
}

SearchResult try_given_input(const Matchup& matchup, const GivenInput& input) {
  const HostStopwatch stopwatch(matchup.host);
  const std::string tidy = tidied(input);
  TrialRunner trials(matchup);
  std::optional<Trial> own =
      tidy == input.text ? std::nullopt : try_own_spacing(trials, input.text);
  Trial trial = first_failure_or_last_pass(trials, matchup.problem, tidy, input.name);

  SearchResult result{.cases = 1, .seconds = stopwatch.seconds(), .last_shape = input.shape};
  if (trial.outcome.failed()) {
    result.failure =
        Failure{.trial = std::move(trial), .shape = input.shape, .record = input.record};
  } else if (own && own->outcome.failed()) {
    result.failure = Failure{.trial = std::move(*own), .shape = input.shape};
  }
  if (result.failure) result.stop_reason = StopReason::failure;
  return result;
}

}  // namespace clove::stress
