#include "stress/worker.hpp"

#include <bit>

namespace clove::stress {
namespace {

Trial* if_failed(std::variant<Trial, NoTrial>& result) {
  Trial* const trial = std::get_if<Trial>(&result);
  return trial != nullptr && trial->outcome.failed() ? trial : nullptr;
}

}  // namespace

std::string generated_by(const Problem& problem, std::uint64_t seed, run::Runner& runner) {
  const run::Program& generator = *problem.inputs.generator;
  const run::Limits limits = judge::helper_limits_beside(problem.rules.limits);
  run::Result result = runner.run(generator, limits, {.arguments = {std::to_string(seed)}});
  if (!result.exited_with(0)) run::fail_helper("generator", generator, result, limits);
  return std::move(result.output);
}

Finding Worker::run(const Plan& plan, double seconds_left) {
  const std::optional<std::uint64_t> seed = plan.candidate.generator_seed;
  const std::string generated = seed ? generated_by(shared_.problem, *seed, trials_.runner()) : "";
  const std::string& input = seed ? generated : plan.candidate.input;
  Start start = shared_.start;
  const double began = age_.seconds();
  trials_.search_seconds_left = seconds_left;
  std::variant<Trial, NoTrial> result = attempt(plan, input, start);
  trials_.search_seconds_left = std::numeric_limits<double>::max();

  Finding finding;
  finding.input_bytes = input.size();
  Trial* const trial = std::get_if<Trial>(&result);
  if (trial == nullptr) {
    finding.no_trial = std::get<NoTrial>(std::move(result));
    return finding;
  }
  // Without a reference, the solution's own output still tells its branches apart.
  finding.answer = answer_of(trial->test.answer ? *trial->test.answer : trial->outcome.run.output);
  finding.solution_seconds = trial->outcome.run.seconds;
  finding.reference_printed = trial->reference_seconds && !trial->test.answer->empty();
  finding.reference_file = trial->reference_file;

  if (!trial->outcome.failed() && start == Start::quick &&
      is_due_for_a_check(age_.seconds() - began)) {
    const os::Stopwatch stopwatch;
    std::variant<Trial, NoTrial> again = attempt(plan, input, Start::ordinary);
    checking_seconds_ += stopwatch.seconds();
    if (Trial* const failed = if_failed(again)) {
      *trial = std::move(*failed);
      shared_.start = start = Start::ordinary;
    }
  }
  if (trial->outcome.failed()) finding.failure = confirmed(plan, std::move(*trial), start);
  return finding;
}

std::variant<Trial, NoTrial> Worker::attempt(const Plan& plan, const std::string& input,
                                             Start start) {
  if (plan.candidate.test) {
    Trial trial{shared_.problem.tests[*plan.candidate.test].load(), {}};
    trial.outcome = trials_.cases().run_case(trial.test, start);
    return trial;
  }
  if (!plan.without_reference) return trials_.attempt(input, start);
  if (!unanswered_trials_) unanswered_trials_.emplace(shared_.unanswered, shared_.solution);
  return unanswered_trials_->attempt(input, start);
}

// A warm start must not hide a failure, so some passes are run again from an ordinary one.
bool Worker::is_due_for_a_check(double case_seconds) {
  if (shared_.problem.rules.interactor) return false;  // an interaction has only ordinary starts
  ++warm_passes_;
  return (std::has_single_bit(warm_passes_) || warm_passes_ % 4096 == 0) &&
         checking_seconds_ + case_seconds < 0.05 * (1 + age_.seconds());
}

std::unique_ptr<Failure> Worker::confirmed(const Plan& plan, Trial trial, Start start) {
  auto failure = std::make_unique<Failure>(
      Failure{std::move(trial), true, start, plan.candidate.record, plan.without_reference});
  if (plan.candidate.test) failure->test = shared_.problem.tests[*plan.candidate.test].name;
  const std::string input = failure->trial.test.input;
  const auto fails_again = [&](Start how) {
    std::variant<Trial, NoTrial> again = attempt(plan, input, how);
    Trial* const failed = if_failed(again);
    if (failed != nullptr) failure->trial = std::move(*failed);
    return failed != nullptr;
  };
  failure->repeats = fails_again(Start::ordinary);
  if (!failure->repeats && start == Start::quick && fails_again(Start::quick)) {
    // Only warm starts fail, so the failure is Clove's own doing and not the solution's.
    shared_.start = Start::ordinary;
    return nullptr;
  }
  if (failure->script.empty() && shared_.problem.inputs.source) {
    if (std::optional<Candidate> known = recognised(*shared_.problem.inputs.source, input))
      failure->script = std::move(known->record);
  }
  return failure;
}

}  // namespace clove::stress
