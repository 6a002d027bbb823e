#include "stress/worker.hpp"

#include <bit>

namespace clove::stress {

CaseSummary Worker::run(const Plan& plan) {
  std::shared_lock beside_others = shared_.cores.share();
  const std::optional<std::uint64_t> seed = plan.candidate.generator_seed;
  const std::string generated = seed ? trials_.generate(*seed) : "";
  const std::string& input = seed ? generated : plan.candidate.input;
  CaseSummary summary{.input_bytes = input.size(), .generated_hash = seed ? hash_of(input) : 0};
  TrialTerms terms{.start = shared_.start, .compares = shared_.compares && !plan.without_reference};
  TrialTerms in_time = terms;
  in_time.seconds_left = shared_.seconds_left();

  const double began = age_.seconds();
  Attempt result = attempt(plan, input, in_time);
  Trial* const trial = std::get_if<Trial>(&result);
  if (trial == nullptr) {
    summary.no_trial = std::get<NoTrial>(std::move(result));
    return summary;
  }
  // Without a reference, the solution's own output still tells its branches apart.
  summary.answer = answer_of(trial->test.answer ? *trial->test.answer : trial->outcome.run.output);
  summary.solution_seconds = trial->outcome.run.seconds;
  summary.reference_printed = trial->reference_seconds && !trial->test.answer->empty();
  summary.reference_file = trial->reference_file;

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
                                        .script = plan.candidate.record,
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
