#include "stress/causes/investigation.hpp"

#include <thread>

#include "os/interrupt.hpp"
#include "stress/causes/crash_reports.hpp"
#include "stress/minimise.hpp"

namespace clove::stress {
namespace {

using namespace std::chrono_literals;

constexpr double sanitized_share = 0.15;
constexpr std::uint64_t least_sanitized_cases = 200;
// Most failures show by then, and should not have to compete with a compiler.
constexpr double seconds_before_building = 0.5;
constexpr Filling garbage{1};

// A stored answer may be only one of several right ones, and there is no checker here.
Problem with_inputs_only(const Problem& problem) {
  Problem bare = without_answers(problem);
  for (judge::Test& test : bare.tests)
    test.load = [load = test.load] { return judge::Case{load().input}; };
  return bare;
}

// The answers come from the ordinary build, so that the search sees where unset memory matters.
Problem compared_with(const Solution& ordinary, const Problem& problem) {
  Problem compared = with_inputs_only(problem);
  compared.oracle.reference = ordinary.program;
  return compared;
}

}  // namespace

SearchOptions Investigation::share_time(SearchOptions options) {
  whole_search_ = options;
  stopwatch_ = {};
  if (!SanitizedBuild::suits(solution_) || problem_.builder.options.sanitize) return options;
  start_build(seconds_before_building);
  if (options.seconds) *options.seconds *= 1 - sanitized_share;
  return options;
}

void Investigation::start_build(double delay_seconds) {
  build_ = std::async(std::launch::async, [this, delay_seconds] {
    for (const os::Stopwatch waited; waited.seconds() < delay_seconds && !is_awaited_;)
      std::this_thread::sleep_for(10ms);
    if (cancelled_) throw os::Interrupted{};
    return SanitizedBuild(problem_, solution_, &cancelled_);
  });
}

void Investigation::abandon_build() {
  cancelled_ = true;
  is_awaited_ = true;
  if (build_.valid()) build_.wait();
}

const SanitizedBuild* Investigation::await_build(std::optional<double> until_seconds) {
  if (!build_.valid()) start_build(0);
  is_awaited_ = true;
  while (build_.wait_for(10ms) != std::future_status::ready) {
    observer_.progress([] { return "building with a sanitizer (--no-causes skips this)"; });
    if (until_seconds && stopwatch_.seconds() >= *until_seconds) {
      observer_.note("No sanitizer ran: its build was not ready within --seconds.");
      return nullptr;
    }
  }
  try {
    return &build_.get();
  } catch (const text::Error& error) {
    observer_.note(fmt::format("No sanitizer ran: {}", error.what()));
    return nullptr;
  }
}

std::vector<Cause> Investigation::find_warnings(SearchResult& result) {
  if (!whole_search_ || problem_.builder.options.sanitize || os::interrupted()) return {};
  if (!SanitizedBuild::suits(solution_)) {
    observer_.note("No sanitizer ran: Clove has one only for C, C++ and Rust sources.");
    return {};
  }
  std::vector<Cause> warnings;
  try {
    if (const SanitizedBuild* const build = await_build(whole_search_->seconds))
      warnings = search_sanitized(*build, result);
  } catch (const os::Interrupted&) {
    // The search's own result still stands.
  } catch (const text::Error& error) {
    observer_.note(fmt::format("The search with a sanitizer was given up: {}", error.what()));
  }
  result.seconds = std::max(result.seconds, stopwatch_.seconds());
  return warnings;
}

std::vector<Cause> Investigation::search_sanitized(const SanitizedBuild& build,
                                                   SearchResult& result) {
  const Solution sanitized = build.solution(garbage);
  SearchOptions options = *whole_search_;
  const std::optional<double> end =
      options.seconds
          ? std::optional(std::min(*options.seconds,
                                   stopwatch_.seconds() + sanitized_share * *options.seconds))
          : std::nullopt;
  if (options.cases)
    options.cases = std::min(*options.cases, std::max(*options.cases / 5, least_sanitized_cases));

  // A solution that draws random numbers differs from itself, and then only crashes count.
  std::uint64_t cases = 0;
  for (const Problem& rules : {compared_with(solution_, problem_), with_inputs_only(problem_)}) {
    if (end) options.seconds = std::max(*end - stopwatch_.seconds(), 0.001);
    const Problem roomy = with_room_for_a_sanitizer(rules);
    SearchResult found = search(roomy, sanitized, options, observer_);
    cases += found.cases;
    if (!found.failure) break;
    Failure& failure = *found.failure;
    const Verdict verdict = failure.trial.outcome.verdict;
    if (!failure.repeats || (verdict != Verdict::WA && verdict != Verdict::RTE)) continue;
    minimise(failure, roomy, sanitized, {.seconds = 2, .may_sanitize = false}, observer_);

    std::optional<Trial> ordinary =
        TrialRunner(problem_, solution_).try_input(failure.trial.test.input, Start::ordinary);
    if (ordinary && ordinary->outcome.failed()) {
      result.failure = Failure{.trial = std::move(*ordinary), .script = std::move(failure.script)};
      result.steered_by_clock = true;  // the seed alone does not lead there
      return {};
    }
    if (!ordinary && problem_.inputs.is_guessed()) continue;  // it may be no valid input
    std::vector<Cause> warnings = try_sanitized(problem_, build, failure.trial.test, Verdict::AC);
    for (Cause& warning : warnings) warning.input = failure.trial.test.input;
    if (!warnings.empty()) return warnings;
  }
  observer_.note(fmt::format("A sanitizer found no fault in {}.", text::counted(cases, "case")));
  return {};
}

std::vector<Cause> Investigation::find_causes(const Failure& failure) {
  std::vector<Cause> causes;
  try {
    os::throw_if_interrupted();
    run_experiments(failure, causes);
  } catch (const os::Interrupted&) {
    // What has been proved is worth showing.
  } catch (const text::Error& error) {
    observer_.note(fmt::format("The search for a cause was given up: {}", error.what()));
  }
  return causes;
}

void Investigation::run_experiments(const Failure& failure, std::vector<Cause>& causes) {
  const auto proves = [&causes](const std::optional<Cause>& cause) {
    if (cause) causes.push_back(*cause);
    return cause.has_value();
  };
  const auto& test = failure.trial.test;
  const judge::Outcome& outcome = failure.trial.outcome;
  observer_.progress([] { return "looking for the cause"; });
  if (proves(try_written_files(problem_, solution_, failure.trial))) return;
  if (proves(try_other_comparisons(problem_, failure.trial)) &&
      causes[0].kind == Cause::Kind::output_format)
    return;

  // The sanitized build tells what the ordinary one does, and knows the line more often.
  const std::optional<Cause> told = cause_in(outcome.run.errors, solution_.program.name);
  const std::size_t before = causes.size();
  if (SanitizedBuild::suits(solution_) && !(told && told->line) &&
      outcome.verdict != Verdict::OLE) {
    if (const SanitizedBuild* const build = await_build(std::nullopt)) {
      for (const Cause& cause : try_sanitized(problem_, *build, test, outcome.verdict))
        causes.push_back(cause);
    }
  }
  if (causes.size() == before) proves(told);
  // An unset local variable may well hold what the test before left in it.
  proves(try_tests_alone(problem_, solution_, failure));
}

}  // namespace clove::stress
