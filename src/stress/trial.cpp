#include "stress/trial.hpp"

#include <algorithm>

#include "stress/costs.hpp"
#include "text/strings.hpp"

namespace clove::stress {
namespace {

constexpr int exit_code_for_invalid = 77;

std::string file_in_place_of_output(const run::Result& result, const run::Program& program) {
  if (!result.output.empty()) return {};
  for (const std::string& name : result.written_files) {
    if (name != program.input_file && name != program.output_file) return name;
  }
  return {};
}

std::string on_the_input(std::string_view input) {
  return "on the input " + text::printable(text::shortened(input, 200));
}

NoTrial dropped_since(const run::Program& reference, std::string_view failure,
                      std::string_view input) {
  return {NoTrial::Reason::reference_failed,
          fmt::format("the reference {} {} {}", text::printable(reference.name), failure,
                      on_the_input(input))};
}

NoTrial called_invalid(const run::Program& reference, std::string_view input) {
  NoTrial none = dropped_since(reference, "exited with 77", input);
  none.reason = NoTrial::Reason::invalid;
  return none;
}

}  // namespace

Trial* if_failed(Attempt& attempt) {
  Trial* const trial = std::get_if<Trial>(&attempt);
  return trial != nullptr && trial->outcome.failed() ? trial : nullptr;
}

double ReferencePace::limit_beside(const run::Limits& limits) const {
  const double most = judge::helper_limits_beside(limits).seconds;
  return is_known() ? std::clamp(3 * quickest_, limits.seconds, most) : most;
}

void ReferencePace::note(double seconds) {
  double known = quickest_;
  while (seconds < known && !quickest_.compare_exchange_weak(known, seconds)) {
  }
}

TrialRunner::TrialRunner(const Matchup& matchup, ReferencePace* shared)
    : matchup_(matchup),
      programs_(matchup.host.programs_for(matchup.problem, matchup.solution)),
      pace_(shared != nullptr ? *shared : own_pace_) {}

Attempt TrialRunner::attempt(std::string input, const TrialTerms& terms) {
  if (judge::Rejection refusal = programs_->run_validator(input))
    return NoTrial{NoTrial::Reason::refused, std::move(*refusal)};
  Trial trial{{std::move(input)}, {}};
  if (terms.compares && problem_.oracle.reference) {
    if (std::optional<NoTrial> none = ask_reference(trial, terms)) return std::move(*none);
  } else if (terms.compares && problem_.oracle.solve) {
    trial.test.answer = problem_.oracle.solve(trial.test.input);
  }
  run_solution(trial, terms);
  if (trial.outcome.failed()) {
    if (std::optional<NoTrial> none = doubt_about(trial, terms)) return std::move(*none);
  }
  return trial;
}

std::optional<Trial> TrialRunner::try_input(std::string input, const TrialTerms& terms) {
  Attempt result = attempt(std::move(input), terms);
  Trial* const trial = std::get_if<Trial>(&result);
  return trial != nullptr ? std::optional(std::move(*trial)) : std::nullopt;
}

Trial TrialRunner::try_test(judge::Case test, const TrialTerms& terms) {
  if (!terms.compares) test.answer.reset();
  Trial trial{std::move(test), {}};
  run_solution(trial, terms);
  return trial;
}

void TrialRunner::run_solution(Trial& trial, const TrialTerms& terms) {
  trial.outcome =
      programs_->run_solution(trial.test, terms.limits.value_or(problem_.rules.limits), terms.start,
                              terms.compares ? UseChecker::yes : UseChecker::no);
}

std::optional<NoTrial> TrialRunner::ask_reference(Trial& trial, const TrialTerms& terms) {
  const run::Program& reference = *problem_.oracle.reference;
  const run::Limits& solutions = problem_.rules.limits;
  const bool has_answered = pace_.is_known();
  const double own_limit = pace_.limit_beside(solutions);
  run::Limits limits = judge::helper_limits_beside(solutions);
  limits.seconds =
      std::min(own_limit, std::max(terms.seconds_left, has_answered ? 0.2 : solutions.seconds));

  const HostStopwatch stopwatch(matchup_.host);
  judge::Outcome outcome = programs_->run_reference(trial.test, limits, terms.start);
  if (outcome.failed() && !outcome.run.timed_out() &&
      !outcome.run.exited_with(exit_code_for_invalid) && terms.start == Start::quick)
    outcome = programs_->run_reference(trial.test, limits, Start::ordinary);
  run::Result& result = outcome.run;
  if (result.timed_out()) {
    return NoTrial{has_answered && limits.seconds < own_limit
                       ? NoTrial::Reason::out_of_search_time
                       : NoTrial::Reason::reference_too_slow};
  }
  if (result.exited_with(exit_code_for_invalid)) {
    *matchup_.reference_validates = true;
    return called_invalid(reference, trial.test.input);
  }
  if (!outcome.failed()) {
    pace_.note(stopwatch.seconds());
    trial.reference_seconds = result.seconds;
    trial.reference_file = file_in_place_of_output(result, reference);
    trial.test.answer = std::move(result.output);
    return std::nullopt;
  }

  const bool is_rejected = outcome.verdict == Verdict::WA;
  const std::string failure =
      is_rejected ? "is rejected: " + outcome.reason : run::describe_ending(result, limits);
  if (problem_.inputs.is_guessed()) return dropped_since(reference, failure, trial.test.input);
  if (is_rejected) {
    throw text::Error(fmt::format("the reference {} {}\n{}", text::printable(reference.name),
                                  failure, on_the_input(trial.test.input)));
  }
  result.errors += '\n' + on_the_input(trial.test.input);
  run::fail_helper("reference", reference, result, limits);
}

// An input may break a rule that only the reference knows, above all one of a guessed shape.
std::optional<NoTrial> TrialRunner::doubt_about(const Trial& failed, const TrialTerms& terms) {
  if (!problem_.oracle.reference) return std::nullopt;
  if (!terms.compares) {
    if (std::optional<NoTrial> none = ask_whether_valid(failed.test, terms)) return none;
  }
  if (!problem_.inputs.is_guessed() || !matchup_.hidden_fault) return std::nullopt;
  const judge::Rejection fault = matchup_.hidden_fault(failed.test.input);
  if (!fault) return std::nullopt;
  return dropped_since(*problem_.oracle.reference, *fault, failed.test.input);
}

// A guess from samples counts only where the reference gets to its end. Any other shape is believed
// unless the reference objects, which it does early, as it reads the input.
std::optional<NoTrial> TrialRunner::ask_whether_valid(const judge::Case& test,
                                                      const TrialTerms& terms) {
  const judge::ShapeSource source = problem_.inputs.shape_source;
  const bool is_long = class_of(test.input).is_long();
  if (source == judge::ShapeSource::samples ||
      (source == judge::ShapeSource::statement && !is_long)) {
    Trial asked{{test.input}, {}};
    const std::optional<NoTrial> none = ask_reference(asked, terms);
    const bool is_believed =
        source == judge::ShapeSource::statement && none && none->is_for_want_of_time();
    return is_believed ? std::nullopt : none;
  }
  if (!*matchup_.reference_validates) return std::nullopt;
  run::Limits limits = judge::helper_limits_beside(problem_.rules.limits);
  limits.seconds = problem_.rules.limits.seconds / 4;
  if (!programs_->run_reference({test.input}, limits, terms.start)
           .run.exited_with(exit_code_for_invalid))
    return std::nullopt;
  return called_invalid(*problem_.oracle.reference, test.input);
}

}  // namespace clove::stress
