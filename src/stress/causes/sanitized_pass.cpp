#include "stress/causes/sanitized_pass.hpp"

#include <algorithm>

#include "os/interrupt.hpp"
#include "stress/causes/crash_reports.hpp"
#include "stress/causes/memory_faults.hpp"
#include "stress/causes/self_comparison.hpp"
#include "stress/forwarding_programs.hpp"
#include "stress/minimise.hpp"

namespace clove::stress {
namespace {

constexpr double sanitized_share = 0.15;
constexpr double self_comparison_share = 0.1;
constexpr std::uint64_t least_sanitized_cases = 200;
// Most failures show by then, and should not have to compete with a compiler.
constexpr double seconds_before_building = 0.5;
constexpr Filling garbage{1};

// A host on which each run of the solution is two: of its sanitized build, and then of the ordinary
// one. The case fails if either does, or if they print different things, as when unset memory
// matters.
class BothBuilds final : public Host {
 public:
  BothBuilds(const Host& host, Solution sanitized)
      : host_(host), sanitized_(std::move(sanitized)) {}

  [[nodiscard]] std::unique_ptr<Programs> programs_for(const Problem& problem,
                                                       const Solution& solution) const override {
    return std::make_unique<Pair>(*this, problem, solution);
  }
  [[nodiscard]] double now() const override { return host_.now(); }

  bool compares_outputs = true;
  // Runs in which the sanitized build ran out of time or memory, which proves nothing.
  mutable std::atomic<std::uint64_t> unfinished = 0;

 private:
  class Pair final : public ForwardingPrograms {
   public:
    Pair(const BothBuilds& both, const Problem& problem, const Solution& solution)
        : ForwardingPrograms(both.host_.programs_for(problem, solution)),
          both_(both),
          is_interactive_(problem.rules.interactor.has_value()),
          sanitized_(both.host_.programs_for(problem, both.sanitized_)) {}

    judge::Outcome run_solution(const judge::Case& test, const run::Limits& limits, Start start,
                                UseChecker checker) override {
      judge::Outcome checked =
          sanitized_->run_solution(test, with_room_for_a_sanitizer(limits), start, checker);
      const bool has_crashed =
          checked.verdict == Verdict::RTE && !tells_of_exhaustion(checked.run.errors);
      if (has_crashed || checked.verdict == Verdict::WA) return checked;
      if (checked.failed()) ++both_.unfinished;
      judge::Case same = test;
      if (!checked.failed() && both_.compares_outputs && !is_interactive_)
        same.answer = std::move(checked.run.output);
      return real().run_solution(same, limits, start, checker);
    }

   private:
    const BothBuilds& both_;
    bool is_interactive_;
    std::unique_ptr<Programs> sanitized_;
  };

  const Host& host_;
  Solution sanitized_;
};

// What a failed run says of itself. Nothing if it only printed something else.
std::vector<Cause> as_seen(const judge::Outcome& outcome, const run::Program& program) {
  if (outcome.verdict == Verdict::WA) return {};
  if (std::optional<Cause> fault = cause_in(outcome.run.errors, program.main_source()))
    return {*fault};
  return {{"unexplained", fmt::format("in the search with a sanitizer, one run got {}: {}",
                                      name_of(outcome.verdict), outcome.reason)}};
}

}  // namespace

SanitizedPass::SanitizedPass(const Matchup& matchup, SearchOptions options, BackgroundBuild& build,
                             const text::Observer& observer)
    : matchup_(matchup),
      options_(std::move(options)),
      build_(build),
      observer_(observer),
      stopwatch_(matchup.host),
      has_a_sanitizer_(SanitizedBuild::suits(matchup.solution.program)),
      compares_with_itself_(can_compare_with_itself(matchup)) {
  if (has_a_sanitizer_) build_.start(seconds_before_building);
}

SearchOptions SanitizedPass::share_of_the_search() const {
  SearchOptions share = options_;
  if (share.seconds) {
    *share.seconds *= 1 - (has_a_sanitizer_ ? sanitized_share : 0) -
                      (compares_with_itself_ ? self_comparison_share : 0);
  }
  return share;
}

SearchOptions SanitizedPass::later_options() const {
  SearchOptions options = options_;
  options.compares = false;
  options.first_input.reset();
  if (options.cases)
    options.cases = std::min(*options.cases, std::max(*options.cases / 5, least_sanitized_cases));
  return options;
}

SanitizedPass::Finds SanitizedPass::run() {
  const auto attempt = [this](std::string_view what, void (SanitizedPass::*step)()) {
    try {
      (this->*step)();
    } catch (const os::Interrupted&) {
      // What has been seen still stands.
    } catch (const text::Error& error) {
      observer_.note(fmt::format("{} was given up: {}", what, error.what()));
    }
  };
  attempt("The search with a sanitizer", &SanitizedPass::search_sanitized);
  if (compares_with_itself_ && !finds_.failure && finds_.warnings.empty() && !os::interrupted())
    attempt("Comparing the solution with itself", &SanitizedPass::search_for_contradictions);
  return std::move(finds_);
}

void SanitizedPass::search_sanitized() {
  if (!has_a_sanitizer_) {
    observer_.note("No sanitizer ran: Clove has one only for C, C++ and Rust sources.");
    return;
  }
  std::optional<double> seconds_left = options_.seconds;
  if (seconds_left) *seconds_left -= stopwatch_.seconds();
  if (const SanitizedBuild* const build = build_.await(seconds_left)) search_with(*build);
}

void SanitizedPass::search_for_contradictions() {
  SearchOptions options = later_options();
  if (options.seconds) *options.seconds *= self_comparison_share;
  const std::optional<Contradiction> found = compare_with_itself(matchup_, options, observer_);
  if (found && !fails_ordinarily(found->seen) && found->warning)
    finds_ = {.warnings = {*found->warning}, .shape = found->seen.shape};
}

void SanitizedPass::search_with(const SanitizedBuild& build) {
  BothBuilds host(matchup_.host, build.solution(garbage));
  const Matchup both_builds = matchup_.on(host);
  SearchOptions options = later_options();
  const double whole = options.seconds.value_or(0);
  const double end = std::min(whole, stopwatch_.seconds() + sanitized_share * whole);

  std::uint64_t cases = 0;
  for (const bool compares_outputs : {true, false}) {
    host.compares_outputs = compares_outputs;
    if (options.seconds) options.seconds = std::max(end - stopwatch_.seconds(), 0.001);
    SearchResult found = search(both_builds, options, observer_);
    cases += found.cases;
    if (!found.failure) break;
    examine(std::move(*found.failure), both_builds, build);
    if (finds_.failure || !finds_.warnings.empty()) return;
    observer_.note(
        compares_outputs
            ? "The sanitized build printed something else than the ordinary one, and no fault was "
              "proved. Random numbers can do that, so from there on only its crashes counted."
            : "The interactor rejected the sanitized build, and no fault was proved.");
    if (!compares_outputs) return;
  }
  observer_.note(fmt::format("A sanitizer found no fault in {}{}.", text::counted(cases, "case"),
                             host.unfinished == 0
                                 ? ""
                                 : fmt::format(", but ran out of time or memory in {}",
                                               text::counted(host.unfinished.load(), "run"))));
}

// A warning is kept at each stage, since the next may fail to show the fault again.
void SanitizedPass::examine(Failure seen, const Matchup& both_builds, const SanitizedBuild& build) {
  const auto warn = [&](std::vector<Cause> causes) {
    if (causes.empty()) return;
    for (Cause& cause : causes) cause.input = seen.trial.test.input;
    finds_.warnings = std::move(causes);
    finds_.shape = seen.shape;
  };
  warn(as_seen(seen.trial.outcome, matchup_.solution.program));
  // The least overrun that a sanitizer sees rarely harms the ordinary build, as a long one does.
  if (fails_ordinarily(seen)) return;
  if (seen.repeats && !seen.record.empty()) {
    minimise(seen, both_builds, {.seconds = 2, .may_sanitize = false}, observer_);
    warn(as_seen(seen.trial.outcome, matchup_.solution.program));
    if (fails_ordinarily(seen)) return;
  }
  warn(try_sanitized(matchup_, build, seen.trial.test, Verdict::AC));
}

bool SanitizedPass::fails_ordinarily(const Failure& seen) {
  TrialRunner trials(matchup_);
  // The reference may be too slow for the input, and a crash needs no answer.
  for (const bool compares : {true, false}) {
    Attempt attempt = trials.attempt(seen.trial.test.input, {.compares = compares});
    if (Trial* const failed = if_failed(attempt)) {
      finds_ = {Failure{.trial = std::move(*failed),
                        .start = Start::ordinary,
                        .shape = seen.shape,
                        .record = seen.record,
                        .without_reference = !compares,
                        .test = seen.record.empty() ? seen.test : ""}};
      return true;
    }
    const NoTrial* const none = std::get_if<NoTrial>(&attempt);
    if (none == nullptr || !none->is_for_want_of_time()) break;
  }
  return false;
}

}  // namespace clove::stress
