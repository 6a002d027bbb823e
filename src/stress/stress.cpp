#include "stress/stress.hpp"

#include "os/interrupt.hpp"
#include "os/stopwatch.hpp"
#include "run/command_line.hpp"

namespace clove::stress {
namespace {

void refuse_a_silent_reference(const Problem& problem, const Coverage& coverage) {
  if (!coverage.answers_go_to_a_file()) return;
  throw text::Error(fmt::format(
      "the reference {} never printed anything, but wrote the file {}. If that is its answer, give "
      "{}{}",
      text::printable(problem.oracle.reference->name), text::printable(coverage.reference_file),
      text::printable(run::quoted_command({"--output-file", coverage.reference_file})),
      problem.oracle.reference->input_file.empty() ? ", and --input-file if it reads one" : ""));
}

// "No failing input" would mislead after such a search.
void refuse_an_empty_search(const Problem& problem, const SearchResult& result) {
  const Coverage& coverage = result.coverage;
  const std::uint64_t checked = result.cases - coverage.without_reference - coverage.tests;
  const bool few_were_valid = checked < 100 && checked * 20 < coverage.dropped();
  if (few_were_valid && coverage.all_inputs.value_or(0) == 0) {
    throw text::Error(
        fmt::format("{} was checked: {} of {} were dropped. The first was dropped since {}",
                    checked == 0 ? "nothing" : "next to nothing", coverage.dropped(),
                    text::counted(coverage.dropped() + checked, "input"), coverage.first_drop));
  }
  if (checked > 0) return;
  if (result.cases == 0) os::throw_if_interrupted();
  if (result.skipped == 0) return;
  throw text::Error(fmt::format(
      "nothing was checked: the reference {} ran out of time on every case ({} skipped)",
      text::printable(problem.oracle.reference->name), result.skipped));
}

// Without a reference, a wrong answer to a stored test has no smaller form that could be checked.
bool can_shrink(const Failure& failure, const Problem& problem) {
  return !failure.script.empty() &&
         (failure.trial.outcome.verdict != Verdict::WA || problem.checks_new_answers());
}

}  // namespace

Report find_failure(const Problem& problem, const Solution& solution, SearchOptions options,
                    Investigation* investigation, const text::Observer& observer) {
  const double seconds_for_a_limit = std::clamp(options.seconds.value_or(10), 2.0, 10.0);
  if (problem.inputs.generator && options.size != Size::any)
    throw text::Error("--size needs a shape, since a generator program chooses its own sizes");
  const os::Stopwatch stopwatch;
  const ReferenceCheck reference_check =
      check_reference(problem, options.seconds.value_or(30) / 3, observer);
  const double checking_seconds = stopwatch.seconds();
  if (options.seconds) *options.seconds -= std::min(checking_seconds, *options.seconds / 2);
  if (investigation != nullptr) options = investigation->share_time(options);

  Report report{search(problem, solution, options, observer), std::nullopt, reference_check};
  refuse_a_silent_reference(problem, report.search.coverage);
  std::optional<Failure>& failure = report.search.failure;
  if (!failure) {
    refuse_an_empty_search(problem, report.search);
    if (investigation != nullptr) report.warnings = investigation->find_warnings(report.search);
  }
  report.search.seconds += checking_seconds;
  if (failure && problem.inputs.generator) {
    search_for_shorter(*failure, problem, solution, options.seed, report.search.tried());
  } else if (failure && can_shrink(*failure, problem)) {
    const std::optional<Failure> stored = failure->test.empty() ? std::nullopt : failure;
    report.shrinking = minimise(
        *failure, failure->without_reference ? without_answers(problem) : problem, solution,
        {.keeps_verdict = false, .seconds_for_a_limit = seconds_for_a_limit}, observer);
    // A stored test has its answer, even where the reference is too slow to confirm it.
    if (stored && !failure->repeats) failure = stored;
  }
  return report;
}

}  // namespace clove::stress
