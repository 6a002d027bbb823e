#include "stress/trial.hpp"

#include "text/split.hpp"

namespace clove::stress {

std::optional<Trial> TrialRunner::try_input(std::string input, Start start) {
  judge::Case test{std::move(input)};
  if (problem_.reference) {
    test.answer = ask_reference(test.input, start);
    if (!test.answer) return std::nullopt;
  } else if (problem_.solve) {
    test.answer = problem_.solve(test.input);
  }
  judge::Outcome outcome = cases_.run_case(test, start);
  return Trial{std::move(test), std::move(outcome)};
}

std::optional<std::string> TrialRunner::ask_reference(std::string_view input, Start start) {
  if (!reference_) reference_.emplace(*problem_.reference, runner());
  run::Limits limits = judge::helper_limits_beside(problem_.limits);
  limits.seconds = problem_.limits.seconds;
  run::Result result = reference_->run(limits, {input}, start);
  if (!result.exited_with(0) && !result.timed_out() && start == Start::warm)
    result = reference_->run(limits, {input}, Start::ordinary);
  if (result.timed_out()) return std::nullopt;
  if (result.exited_with(0)) return std::move(result.output);
  result.errors += "\non the input " + text::printable(text::shortened(input, 200));
  run::fail_helper("reference", *problem_.reference, result, limits);
}

}  // namespace clove::stress
