#include "stress/trial.hpp"

#include <algorithm>

#include "judge/interaction.hpp"
#include "judge/validation.hpp"
#include "os/stopwatch.hpp"
#include "text/split.hpp"

namespace clove::stress {
namespace {

std::string file_in_place_of_output(const run::Result& result, const run::Program& program) {
  if (!result.output.empty()) return {};
  for (const std::string& name : result.written_files) {
    if (name != program.input_file && name != program.output_file) return name;
  }
  return {};
}

}  // namespace

double ReferencePace::limit_beside(const run::Limits& limits) const {
  const double most = judge::helper_limits_beside(limits).seconds;
  return is_known() ? std::clamp(3 * quickest_, limits.seconds, most) : most;
}

void ReferencePace::note(double seconds) {
  double known = quickest_;
  while (seconds < known && !quickest_.compare_exchange_weak(known, seconds)) {
  }
}

std::variant<Trial, NoTrial> TrialRunner::attempt(std::string input, Start start) {
  if (judge::Rejection refusal = judge::validator_refusal(problem_.inputs, runner(), input))
    return NoTrial{NoTrial::Cause::refused, std::move(*refusal)};
  Trial trial{{std::move(input)}, {}};
  if (problem_.oracle.reference) {
    if (std::optional<NoTrial> none = ask_reference(trial, start)) return std::move(*none);
  } else if (problem_.oracle.solve) {
    trial.test.answer = problem_.oracle.solve(trial.test.input);
  }
  trial.outcome = cases_.run_case(trial.test, start);
  return trial;
}

std::optional<Trial> TrialRunner::try_input(std::string input, Start start) {
  std::variant<Trial, NoTrial> result = attempt(std::move(input), start);
  Trial* const trial = std::get_if<Trial>(&result);
  return trial != nullptr ? std::optional(std::move(*trial)) : std::nullopt;
}

std::optional<NoTrial> TrialRunner::ask_reference(Trial& trial, Start start) {
  const run::Program& reference = *problem_.oracle.reference;
  const bool has_answered = pace_.is_known();
  const double own_limit = pace_.limit_beside(problem_.rules.limits);
  run::Limits limits = judge::helper_limits_beside(problem_.rules.limits);
  limits.seconds = std::min(
      own_limit, std::max(search_seconds_left, has_answered ? 0.2 : problem_.rules.limits.seconds));

  const os::Stopwatch stopwatch;
  judge::Outcome outcome = run_reference(trial.test, limits, start);
  run::Result& result = outcome.run;
  if (result.timed_out()) {
    return NoTrial{has_answered && limits.seconds < own_limit ? NoTrial::Cause::out_of_search_time
                                                              : NoTrial::Cause::reference_too_slow};
  }
  if (!outcome.failed()) {
    pace_.note(stopwatch.seconds());
    trial.reference_seconds = result.seconds;
    trial.reference_file = file_in_place_of_output(result, reference);
    trial.test.answer = std::move(result.output);
    return std::nullopt;
  }

  const std::string place =
      "on the input " + text::printable(text::shortened(trial.test.input, 200));
  const bool is_rejected = outcome.verdict == Verdict::WA;
  const std::string failure = fmt::format(
      "the reference {} {}", text::printable(reference.name),
      is_rejected ? "is rejected: " + outcome.reason : run::describe_ending(result, limits));
  if (problem_.inputs.is_guessed())
    return NoTrial{NoTrial::Cause::reference_failed, fmt::format("{} {}", failure, place)};
  if (is_rejected) throw text::Error(fmt::format("{}\n{}", failure, place));
  result.errors += '\n' + place;
  run::fail_helper("reference", reference, result, limits);
}

// In an interaction, the answer is what the interactor writes to its file.
judge::Outcome TrialRunner::run_reference(const judge::Case& test, const run::Limits& limits,
                                          Start start) {
  if (problem_.rules.interactor) {
    if (!interactor_runner_) interactor_runner_.emplace();
    return judge::interact(runner(), *problem_.oracle.reference, limits, *interactor_runner_,
                           *problem_.rules.interactor, test);
  }
  if (!reference_) reference_.emplace(*problem_.oracle.reference, runner());
  run::Result result = reference_->run(limits, {test.input}, start);
  if (!result.exited_with(0) && !result.timed_out() && start == Start::quick)
    result = reference_->run(limits, {test.input}, Start::ordinary);
  return judge::outcome_of(std::move(result), limits);
}

Problem without_answers(Problem problem) {
  problem.oracle.reference.reset();
  problem.oracle.solve = nullptr;
  problem.rules.checker = nullptr;
  return problem;
}

}  // namespace clove::stress
