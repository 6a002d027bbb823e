#include "stress/minimise.hpp"

#include "choice/shrinker.hpp"
#include "os/interrupt.hpp"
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

// One way to tell whether a candidate still fails.
struct Method {
  const Solution* solution;
  run::Limits limits;
  bool compares;
  bool keeps_verdict;
  Start start = Start::ordinary;
  int failures_in_a_row = 1;
  double share_of_time = 1;

  [[nodiscard]] TrialTerms terms(Start from) const { return {from, compares, limits}; }
};

class Minimiser {
 public:
  Minimiser(Failure& failure, const Matchup& matchup, const ShrinkOptions& options,
            const text::Observer& observer)
      : failure_(failure),
        original_(failure),
        matchup_(matchup),
        options_(options),
        observer_(observer),
        stopwatch_(matchup.host),
        plain_{&matchup.solution, options.limits.value_or(matchup.problem.rules.limits),
               !failure.without_reference, options.keeps_verdict},
        stats_{failure.trial.test.input.size()} {}

  ShrinkStats run() {
    try {
      failure_.repeats = (original_.repeats && (with_tight_limits() || as_found())) ||
                         with_a_sanitizer() || by_repeating();
      if (!failure_.repeats) failure_ = std::move(flaky_);
    } catch (const os::Interrupted&) {
      stats_.finished = false;
    }
    return stats_;
  }

 private:
  // An endless loop shows as well under a small part of its limit, and much sooner.
  bool with_tight_limits() {
    const Verdict verdict = original_.trial.outcome.verdict;
    if (!takes_a_whole_limit(verdict) || matchup_.problem.rules.interactor) return false;
    Method tight = plain_;
    tight.compares = false;
    tight.keeps_verdict = true;
    tight.start = original_.start;
    tight.share_of_time = 0.5;
    // A virtual machine needs longer than that to start.
    if (verdict == Verdict::TLE && !matchup_.solution.program.is_in_virtual_machine)
      tight.limits.seconds = std::min(tight.limits.seconds, 0.05);
    if (verdict == Verdict::OLE) tight.limits.output_mib = 1;
    shrink(tight);
    if (failure_.trial.test.input != original_.trial.test.input && confirm(plain_)) return true;
    failure_ = original_;
    return false;
  }

  bool as_found() {
    Method quick = plain_;
    quick.start = original_.start;
    shrink(quick);
    if (confirm(plain_)) return true;
    if (has_a_true_answer()) flaky_ = failure_;
    flaky_.repeats = false;
    if (original_.start == Start::ordinary) return false;
    failure_ = original_;  // the quick start may be to blame
    if (!confirm(plain_)) return false;
    shrink(plain_);
    return confirm(plain_);
  }

  // A write out of bounds crashes only if something lies there, but a sanitizer always sees it.
  bool with_a_sanitizer() {
    if (!options_.may_sanitize || !SanitizedBuild::suits(matchup_.solution.program) ||
        takes_a_whole_limit(original_.trial.outcome.verdict))
      return false;
    observer_.progress([] { return "the failure comes and goes: building with a sanitizer"; });
    Solution sanitized;
    try {
      sanitized = SanitizedBuild(matchup_.problem.builder, matchup_.solution).solution({});
    } catch (const text::Error&) {
      return false;  // the search for causes will say so
    }
    const Method checked{&sanitized, with_room_for_a_sanitizer(plain_.limits), plain_.compares,
                         true, Start::quick};
    std::optional<Trial> trial =
        trials_of(checked).try_input(original_.trial.test.input, checked.terms(Start::ordinary));
    if (!trial || !fault_in(trial->outcome.run.errors, matchup_.solution.program.main_source()))
      return false;
    failure_ = original_;
    failure_.trial = std::move(*trial);
    stats_.is_sanitized = true;
    shrink(checked);
    return stats_.is_sanitized = confirm(checked);
  }

  bool by_repeating() {
    failure_ = original_;
    if (!confirm(plain_)) return false;
    Method patient = plain_;
    patient.failures_in_a_row =
        takes_a_whole_limit(original_.trial.outcome.verdict) ? 2 : 2 * confirmations;
    shrink(patient);
    if (!confirm(plain_)) failure_ = original_;
    return true;
  }

  [[nodiscard]] TrialRunner trials_of(const Method& method) const {
    return TrialRunner(matchup_.with(*method.solution));
  }

  // Whether an ordinary start of the reference gives the answer that the failure holds.
  [[nodiscard]] bool has_a_true_answer() const {
    const judge::Case& test = failure_.trial.test;
    const std::optional<Trial> again =
        trials_of(plain_).try_input(test.input, plain_.terms(Start::ordinary));
    return again && again->test.answer == test.answer;
  }

  [[nodiscard]] bool fails_clearly(const Trial& trial, const Method& method) const {
    const Verdict verdict = trial.outcome.verdict;
    if (verdict != failure_.trial.outcome.verdict)
      return !method.keeps_verdict && (verdict == Verdict::WA || verdict == Verdict::RTE);
    // An input that only just times out would not do so every time.
    const run::Result& result = trial.outcome.run;
    return result.ending != run::Ending::out_of_time ||
           result.seconds >= method.limits.clearly_over_seconds();
  }

  void shrink(const Method& method) {
    if (failure_.record.empty()) return;
    TrialRunner trials = trials_of(method);
    double seconds_run = 0;
    choice::ShrinkHooks hooks{[&](const std::string& input) {
      std::optional<Trial> trial;
      for (int run = 0; run < method.failures_in_a_row; ++run) {
        ++stats_.runs;
        trial = trials.try_input(input, method.terms(method.start));
        if (!trial) return false;
        seconds_run += trial->seconds();
        if (!fails_clearly(*trial, method)) return false;
      }
      failure_.trial = std::move(*trial);
      return true;
    }};
    hooks.improved = [this](const choice::Record& record) { failure_.record = record; };
    hooks.may_guess = [&] { return seconds_run < seconds_for_guessing; };
    hooks.tick = [&] { tick(method); };
    stats_.finished = true;
    try {
      choice::shrink(*original_.shape.source, choice::Record(failure_.record), hooks);
    } catch (const OutOfTime&) {
      stats_.finished = false;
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
                         text::counted(stats_.runs, "run"));
    });
  }

  bool confirm(const Method& method) {
    TrialRunner trials = trials_of(method);
    const Verdict verdict = failure_.trial.outcome.verdict;
    const int most = takes_a_whole_limit(verdict) ? 1 : confirmations;
    double seconds_run = 0;
    for (int run = 0; run < most && (run < 3 || seconds_run < seconds_for_confirming); ++run) {
      std::optional<Trial> trial =
          trials.try_input(failure_.trial.test.input, method.terms(Start::ordinary));
      // A program that reads out of bounds may crash once and answer wrongly the next time.
      if (!trial || !trial->outcome.failed() ||
          (options_.keeps_verdict && trial->outcome.verdict != verdict))
        return false;
      seconds_run += trial->seconds();
      failure_.trial = std::move(*trial);
    }
    return true;
  }

  Failure& failure_;
  const Failure original_;
  const Matchup& matchup_;
  const ShrinkOptions& options_;
  const text::Observer& observer_;
  const HostStopwatch stopwatch_;
  const Method plain_;  // as the search found the failure, but from an ordinary start
  ShrinkStats stats_;
  Failure flaky_ = original_;  // the smallest that has failed at all
};

}  // namespace

ShrinkStats minimise(Failure& failure, const Matchup& matchup, const ShrinkOptions& options,
                     const text::Observer& observer) {
  return Minimiser(failure, matchup, options, observer).run();
}

}  // namespace clove::stress
