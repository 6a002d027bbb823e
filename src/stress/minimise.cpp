#include "stress/minimise.hpp"

#include "choice/shrinker.hpp"
#include "os/interrupt.hpp"
#include "os/stopwatch.hpp"

namespace clove::stress {
namespace {

struct OutOfTime {};

// An input that only just times out would not do so every time.
bool fails_clearly(const std::optional<Trial>& trial, Verdict verdict, const run::Limits& limits) {
  if (!trial || trial->outcome.verdict != verdict) return false;
  const run::Result& result = trial->outcome.run;
  return result.ending != run::Ending::out_of_time || result.seconds >= 1.2 * limits.seconds;
}

}  // namespace

Effort minimise(Failure& failure, const Problem& problem, const Solution& solution,
                const text::Observer& observer) {
  const Verdict verdict = failure.trial.outcome.verdict;
  const Trial original = failure.trial;
  const os::Stopwatch stopwatch;
  TrialRunner trials(problem, solution);
  Effort effort{original.test.input.size()};
  Start start = failure.start;

  choice::ShrinkHooks hooks{[&](const std::string& input) {
    ++effort.runs;
    std::optional<Trial> trial = trials.try_input(input, start);
    if (!fails_clearly(trial, verdict, problem.limits)) return false;
    failure.trial = std::move(*trial);
    return true;
  }};
  hooks.tick = [&] {
    os::throw_if_interrupted();
    if (stopwatch.seconds() > (verdict == Verdict::TLE ? 10 : 60)) throw OutOfTime{};
    observer.progress([&] {
      return fmt::format("shrinking: {} bytes after {} runs", failure.trial.test.input.size(),
                         effort.runs);
    });
  };
  // Starting a virtual machine takes as long as hundreds of forks do.
  if (solution.program.overhead_mib > 0 && solution.program.server_command.empty())
    hooks.random_tries /= 10;

  const auto shrink_and_confirm = [&] {
    try {
      choice::shrink(*problem.inputs, failure.script, hooks);
    } catch (const OutOfTime&) {
      effort.finished = false;
    }
    for (int check = 0; check < (verdict == Verdict::TLE ? 1 : 3); ++check) {
      std::optional<Trial> trial = trials.try_input(failure.trial.test.input, Start::ordinary);
      if (!trial || trial->outcome.verdict != verdict) return false;
      failure.trial = std::move(*trial);
    }
    return true;
  };
  try {
    failure.repeats = shrink_and_confirm();
    if (!failure.repeats && std::exchange(start, Start::ordinary) == Start::warm) {
      failure.trial = original;
      failure.repeats = shrink_and_confirm();
    }
  } catch (const os::Interrupted&) {
    effort.finished = false;
  }
  return effort;
}

}  // namespace clove::stress
