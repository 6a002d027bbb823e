#include "stress/minimise.hpp"

#include "choice/shrinker.hpp"
#include "os/interrupt.hpp"
#include "os/stopwatch.hpp"
#include "stress/causes/crash_reports.hpp"
#include "stress/causes/sanitized_build.hpp"

namespace clove::stress {
namespace {

struct OutOfTime {};

// An input counts as reliable after this many failures in a row, or after fewer that were slow.
constexpr int confirmations = 12;
constexpr double seconds_for_confirming = 0.3;
// Of the programs' own time, which does not depend on how busy the machine is.
constexpr double seconds_for_guessing = 3;

bool takes_a_whole_limit(Verdict verdict) {
  return verdict == Verdict::TLE || verdict == Verdict::OLE;
}

// One way to tell whether a candidate still fails.
struct Method {
  const Problem& problem;
  const Solution& solution;
  Start start = Start::ordinary;
  int failures_in_a_row = 1;
  double share_of_time = 1;
};

class Minimiser {
 public:
  Minimiser(Failure& failure, const Problem& problem, const Solution& solution,
            const ShrinkOptions& options, const text::Observer& observer)
      : failure_(failure),
        original_(failure),
        problem_(problem),
        solution_(solution),
        options_(options),
        observer_(observer),
        effort_{failure.trial.test.input.size()} {}

  Effort run() {
    try {
      failure_.repeats = (original_.repeats && (with_tight_limits() || as_found())) ||
                         with_a_sanitizer() || by_repeating();
      if (!failure_.repeats) failure_ = std::move(flaky_);
    } catch (const os::Interrupted&) {
      effort_.finished = false;
    }
    return effort_;
  }

 private:
  // An endless loop shows as well under a small part of its limit, and much sooner.
  bool with_tight_limits() {
    const Verdict verdict = original_.trial.outcome.verdict;
    if (!takes_a_whole_limit(verdict) || problem_.rules.interactor) return false;
    Problem tight = !problem_.inputs.is_guessed() ? without_answers(problem_) : problem_;
    if (verdict == Verdict::TLE)
      tight.rules.limits.seconds = std::min(tight.rules.limits.seconds, 0.05);
    tight.rules.limits.output_mib = verdict == Verdict::OLE ? 1 : tight.rules.limits.output_mib;
    // A virtual machine needs that long to start.
    if (solution_.program.overhead_mib > 0)
      tight.rules.limits.seconds = problem_.rules.limits.seconds;
    shrink({tight, solution_, original_.start, 1, 0.5});
    if (failure_.trial.test.input != original_.trial.test.input && confirm(problem_, solution_))
      return true;
    failure_ = original_;
    return false;
  }

  bool as_found() {
    shrink({problem_, solution_, original_.start});
    if (confirm(problem_, solution_)) return true;
    flaky_ = failure_;
    flaky_.repeats = false;
    if (original_.start == Start::ordinary) return false;
    failure_ = original_;  // the warm start may be to blame
    if (!confirm(problem_, solution_)) return false;
    shrink({problem_, solution_, Start::ordinary});
    return confirm(problem_, solution_);
  }

  // A write out of bounds crashes only if something lies there, but a sanitizer always sees it.
  bool with_a_sanitizer() {
    if (!options_.may_sanitize || !SanitizedBuild::suits(solution_) ||
        takes_a_whole_limit(original_.trial.outcome.verdict))
      return false;
    observer_.progress([] { return "the failure comes and goes: building with a sanitizer"; });
    Solution sanitized;
    try {
      sanitized = SanitizedBuild(problem_, solution_).solution({});
    } catch (const text::Error&) {
      return false;  // the search for causes will say so
    }
    const Problem roomy = with_room_for_a_sanitizer(problem_);
    std::optional<Trial> trial =
        TrialRunner(roomy, sanitized).try_input(original_.trial.test.input, Start::ordinary);
    if (!trial || !cause_in(trial->outcome.run.errors, solution_.program.name) ||
        tells_of_exhaustion(trial->outcome.run.errors))
      return false;
    failure_ = original_;
    failure_.trial = std::move(*trial);
    effort_.is_sanitized = true;
    shrink({roomy, sanitized, Start::quick});
    return effort_.is_sanitized = confirm(roomy, sanitized);
  }

  bool by_repeating() {
    failure_ = original_;
    if (!confirm(problem_, solution_)) return false;
    const bool is_slow = takes_a_whole_limit(original_.trial.outcome.verdict);
    shrink({problem_, solution_, Start::ordinary, is_slow ? 2 : 2 * confirmations});
    if (!confirm(problem_, solution_)) failure_ = original_;
    return true;
  }

  [[nodiscard]] bool fails_clearly(const Trial& trial, const Method& method) const {
    const Verdict verdict = trial.outcome.verdict;
    if (verdict != failure_.trial.outcome.verdict) {
      return !options_.keeps_verdict && &method.problem == &problem_ &&
             (verdict == Verdict::WA || verdict == Verdict::RTE);
    }
    // An input that only just times out would not do so every time.
    const run::Result& result = trial.outcome.run;
    return result.ending != run::Ending::out_of_time ||
           result.seconds >= 1.2 * method.problem.rules.limits.seconds;
  }

  void shrink(const Method& method) {
    if (failure_.script.empty()) return;
    TrialRunner trials(method.problem, method.solution);
    double seconds_run = 0;
    choice::ShrinkHooks hooks{[&](const std::string& input) {
      std::optional<Trial> trial;
      for (int run = 0; run < method.failures_in_a_row; ++run) {
        ++effort_.runs;
        trial = trials.try_input(input, method.start);
        if (!trial) return false;
        seconds_run += trial->outcome.run.seconds + trial->reference_seconds.value_or(0);
        if (!fails_clearly(*trial, method)) return false;
      }
      failure_.trial = std::move(*trial);
      return true;
    }};
    hooks.improved = [this](const choice::Record& record) { failure_.script = record; };
    hooks.may_guess = [&] { return seconds_run < seconds_for_guessing; };
    hooks.tick = [&] { tick(method); };
    effort_.finished = true;
    try {
      choice::shrink(*problem_.inputs.source, choice::Record(failure_.script), hooks);
    } catch (const OutOfTime&) {
      effort_.finished = false;
    }
  }

  void tick(const Method& method) const {
    os::throw_if_interrupted();
    const double seconds = takes_a_whole_limit(failure_.trial.outcome.verdict)
                               ? options_.seconds_for_a_limit
                               : options_.seconds;
    if (stopwatch_.seconds() > method.share_of_time * seconds) throw OutOfTime{};
    observer_.progress([this] {
      return fmt::format("shrinking: {} after {}",
                         text::counted(failure_.trial.test.input.size(), "byte"),
                         text::counted(effort_.runs, "run"));
    });
  }

  bool confirm(const Problem& problem, const Solution& solution) {
    TrialRunner trials(problem, solution);
    const Verdict verdict = failure_.trial.outcome.verdict;
    const int most = takes_a_whole_limit(verdict) ? 1 : confirmations;
    double seconds_run = 0;
    for (int run = 0; run < most && (run < 3 || seconds_run < seconds_for_confirming); ++run) {
      std::optional<Trial> trial = trials.try_input(failure_.trial.test.input, Start::ordinary);
      // A program that reads out of bounds may crash once and answer wrongly the next time.
      if (!trial || !trial->outcome.failed() ||
          (options_.keeps_verdict && trial->outcome.verdict != verdict))
        return false;
      seconds_run += trial->outcome.run.seconds + trial->reference_seconds.value_or(0);
      failure_.trial = std::move(*trial);
    }
    return true;
  }

  Failure& failure_;
  const Failure original_;
  const Problem& problem_;
  const Solution& solution_;
  const ShrinkOptions& options_;
  const text::Observer& observer_;
  const os::Stopwatch stopwatch_;
  Effort effort_;
  Failure flaky_ = original_;  // the smallest that has failed at all
};

}  // namespace

Effort minimise(Failure& failure, const Problem& problem, const Solution& solution,
                const ShrinkOptions& options, const text::Observer& observer) {
  return Minimiser(failure, problem, solution, options, observer).run();
}

}  // namespace clove::stress
