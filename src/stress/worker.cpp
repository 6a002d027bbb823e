#include "stress/worker.hpp"

#include <bit>

#include "text/split.hpp"

namespace clove::stress {
namespace {

void summarise(const Trial& trial, const Plan& plan, CaseSummary& summary) {
  constexpr std::size_t longest_short_answer = 20;
  const std::optional<std::string>& answer = trial.test.answer;
  // Without a reference, the solution's own output still tells its branches apart.
  summary.answer = answer_of(answer ? *answer : trial.outcome.run.output);
  summary.solution_seconds = trial.outcome.run.seconds;
  summary.reference_printed = trial.reference_seconds && !answer->empty();
  summary.reference_file = trial.reference_file;
  summary.is_long_and_answered = answer && plan.input_class.is_long();
  if (summary.is_long_and_answered && answer->size() <= longest_short_answer)
    summary.short_answer = text::trimmed(*answer);
}

}  // namespace

CaseSummary Worker::run(const Plan& plan) {
  std::shared_lock beside_others = shared_.cores.share();
  const Candidate& candidate = plan.candidate;
  const bool is_generated = candidate.generator != nullptr;
  const std::string generated =
      is_generated ? trials_.generate(*candidate.generator, candidate.generator_seed) : "";
  const std::string& input = is_generated ? generated : candidate.input;
  CaseSummary summary{.input_bytes = input.size(),
                      .generated_hash = is_generated ? hash_of(input) : 0};
  TrialTerms terms{.start = shared_.start, .compares = shared_.compares && !plan.without_reference};

  const double began = age_.seconds();
  Attempt result = first_attempt(plan, input, terms);
  Trial* const trial = std::get_if<Trial>(&result);
  if (trial == nullptr) {
    summary.no_trial = std::get<NoTrial>(std::move(result));
    return summary;
  }
  summary.without_reference = shared_.compares && !terms.compares;
  summarise(*trial, plan, summary);

  if (!trial->outcome.failed() && terms.start == Start::quick &&
      is_due_for_a_check(age_.seconds() - began)) {
    const double before = age_.seconds();
    Attempt again = attempt(plan, input, {.compares = terms.compares});
    checking_seconds_ += age_.seconds() - before;
    if (Trial* const failed = if_failed(again)) {
      *trial = std::move(*failed);
      shared_.start = terms.start = Start::ordinary;
    }
  }
  beside_others.unlock();
  if (trial->outcome.failed()) confirm(plan, std::move(*trial), terms, summary);
  return summary;
}

// The schedule cannot know how long a generator's input is, so this finds out whether the reference
// can do it, and changes `terms` if not.
Attempt Worker::first_attempt(const Plan& plan, const std::string& input, TrialTerms& terms) {
  const bool may_be_too_long = plan.candidate.generator != nullptr &&
                               shared_.can_do_without_reference() && class_of(input).is_long();
  std::atomic<std::size_t>& too_long = shared_.generated_beyond_reference;
  if (may_be_too_long && input.size() >= too_long) terms.compares = false;
  TrialTerms in_time = terms;
  in_time.seconds_left = shared_.seconds_left();
  Attempt result = attempt(plan, input, in_time);
  const NoTrial* const none = std::get_if<NoTrial>(&result);
  if (!may_be_too_long || none == nullptr || none->reason != NoTrial::Reason::reference_too_slow)
    return result;
  too_long = std::min(too_long.load(), input.size() / 10 * 9);
  terms.compares = false;
  return attempt(plan, input, terms);
}

Attempt Worker::attempt(const Plan& plan, const std::string& input, const TrialTerms& terms) {
  if (!plan.candidate.test) return trials_.attempt(input, terms);
  return trials_.try_test(shared_.matchup.problem.tests[*plan.candidate.test].load(), terms);
}

Attempt Worker::attempt_with_a_fair_time(const Plan& plan, const std::string& input,
                                         TrialTerms terms) {
  terms.start = Start::ordinary;
  Attempt result = NoTrial{};
  shared_.timer.measure([&] {
    result = attempt(plan, input, terms);
    const Trial* const trial = std::get_if<Trial>(&result);
    return trial != nullptr ? trial->outcome : judge::Outcome();
  });
  return result;
}

// A quick start must not hide a failure, so some passes are run again from an ordinary one.
bool Worker::is_due_for_a_check(double case_seconds) {
  // An interaction has only ordinary starts.
  if (shared_.matchup.problem.rules.interactor) return false;
  ++quick_passes_;
  return (std::has_single_bit(quick_passes_) || quick_passes_ % 4096 == 0) &&
         checking_seconds_ + case_seconds < 0.05 * (1 + age_.seconds());
}

// Runs both programs again from an ordinary start.
void Worker::confirm(const Plan& plan, Trial failed, TrialTerms terms, CaseSummary& summary) {
  Attempt again = attempt_with_a_fair_time(plan, failed.test.input, terms);
  // A crash or a broken limit needs no answer.
  if (const NoTrial* const none = std::get_if<NoTrial>(&again);
      none != nullptr && none->is_for_want_of_time() && failed.outcome.verdict != Verdict::WA) {
    terms.compares = false;
    again = attempt_with_a_fair_time(plan, failed.test.input, terms);
  }
  Trial* const second = std::get_if<Trial>(&again);
  if (second == nullptr) {
    summary.no_trial = std::get<NoTrial>(std::move(again));
    return;
  }
  const bool repeats = second->outcome.failed();
  if (!repeats && is_explained_away(plan, failed, *second, terms)) return;
  summary.failure =
      std::make_unique<Failure>(Failure{.trial = std::move(repeats ? *second : failed),
                                        .repeats = repeats,
                                        .start = terms.start,
                                        .record = plan.candidate.record,
                                        .without_reference = !terms.compares});
  if (plan.candidate.test)
    summary.failure->test = shared_.matchup.problem.tests[*plan.candidate.test].name;
}

// Whether a failure that did not repeat was Clove's own doing, and not the solution's.
bool Worker::is_explained_away(const Plan& plan, const Trial& failed, const Trial& passed,
                               const TrialTerms& terms) {
  const run::Result& first = failed.outcome.run;
  const run::Result& second = passed.outcome.run;
  // A solution that needs most of its time was slowed by the runs beside it.
  if (first.timed_out() && second.seconds > shared_.matchup.problem.rules.limits.seconds / 2)
    return true;
  if (terms.start == Start::ordinary) return false;
  const bool had_a_false_answer =
      failed.outcome.verdict == Verdict::WA && failed.test.answer != passed.test.answer;
  if (!had_a_false_answer) {
    const std::shared_lock beside_others = shared_.cores.share();
    Attempt quick_again = attempt(plan, failed.test.input, terms);
    if (if_failed(quick_again) == nullptr) return false;
  }
  shared_.start = Start::ordinary;
  return true;
}

}  // namespace clove::stress
