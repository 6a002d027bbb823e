#include "cli/reports/coverage_report.hpp"

#include "text/split.hpp"

namespace clove::cli {
namespace {

using CoverageLines = std::vector<std::string>;

void add_what_was_checked(CoverageLines& lines, const judge::Problem& problem,
                          const stress::StressResult& result) {
  const stress::SearchStats& stats = result.search.stats;
  if (stats.passed_last_failure) lines.emplace_back("The input that failed here last now passes.");
  if (stats.tests > 0) {
    lines.push_back(fmt::format("The solution passed {} of the problem's {}.", stats.tests,
                                text::counted(problem.tests.size(), "test")));
  }
  if (const auto [passed, left] = result.reference_check; passed + left > 0) {
    lines.push_back(fmt::format("The reference passed {} of {}{}.", passed,
                                text::counted(passed + left, "test"),
                                left == 0 ? "" : "; it had no time for the rest"));
  }
  if (!stats.all_inputs && stats.steps > 0) {
    lines.push_back(
        fmt::format("Every input within {} was tried. A step moves one value by 1, from the one\n"
                    "  nearest 0 that its range allows.",
                    text::counted(stats.steps, "step")));
  }
  if (!stats.all_inputs && result.search.stop_reason == stress::StopReason::out_of_inputs)
    lines.emplace_back("The search ended early, as it found no new inputs.");
  lines.push_back(fmt::format(
      "The largest input {} had {} bytes. The slowest run took {} of {:g} s.",
      problem.checks_new_answers() ? "compared" : "run", fmt::group_digits(stats.largest_input),
      run::seconds_text(stats.slowest_run), problem.rules.limits.seconds));
}

void add_what_the_reference_cost(CoverageLines& lines, const judge::Problem& problem,
                                 const stress::SearchStats& stats) {
  if (problem.oracle.reference && stats.reference_limit > problem.rules.limits.seconds) {
    lines.push_back(fmt::format("The reference is slow on every input, and was given {}.",
                                run::seconds_text(stats.reference_limit)));
  }
  if (stats.without_reference > 0) {
    lines.push_back(
        fmt::format("In {}, too long for the reference, only crashes and limits counted.",
                    text::counted(stats.without_reference, "case")));
  }
  if (stats.passed_over > 0) {
    lines.push_back(fmt::format("Passed over {} like those that had been slow.",
                                text::counted(stats.passed_over, "input")));
  }
  if (problem.oracle.reference && !problem.rules.interactor && !stats.reference_printed &&
      stats.tests == 0)
    lines.emplace_back("The reference printed nothing on any input.");
}

void add_what_was_dropped(CoverageLines& lines, const stress::SearchStats& stats) {
  if (stats.refused > 0) {
    lines.push_back(fmt::format("Dropped {} that the validator refused.",
                                text::counted(stats.refused, "input")));
  }
  if (stats.invalid > 0) {
    lines.push_back(fmt::format("Dropped {} that the reference called invalid.",
                                text::counted(stats.invalid, "input")));
  }
  if (stats.reference_failed > 0) {
    lines.push_back(fmt::format("Dropped {} of the guessed shape on which the reference failed.",
                                text::counted(stats.reference_failed, "input")));
  }
  if (stats.repeated > 0) {
    lines.push_back(fmt::format("Did not count {} that the generator had printed before.",
                                text::counted(stats.repeated, "input")));
  }
  if (stats.all_inputs) return;
  if (stats.dropped_draws > 0) {
    lines.push_back(fmt::format(
        "Dropped {} that broke a `require`, so the inputs lean to those that meet it easily.",
        text::counted(stats.dropped_draws, "draw")));
  }
  if (!stats.size_shortfall.empty())
    lines.push_back("The full size was not reached: " + text::printable(stats.size_shortfall));
}

void add_a_trivial_answer(CoverageLines& lines, const stress::SearchStats& stats) {
  for (const auto& [answer, count] : stats.short_answers) {
    if (count < 10 || count * 10 < stats.long_inputs * 9) continue;
    lines.push_back(fmt::format("Of {}, {} had the answer {}, so they may have tested little.",
                                text::counted(stats.long_inputs, "long input"), count,
                                text::in_quotes(answer)));
  }
}

void add_the_guesses(CoverageLines& lines, const stress::SearchStats& stats) {
  if (!stats.guesses.empty())
    lines.emplace_back("The search went from the strictest guess to the widest:");
  for (const auto& [change, cases] : stats.guesses) {
    lines.push_back(fmt::format("  {}: {}", text::printable(change),
                                cases ? text::counted(*cases, "case") : "not reached"));
  }
}

}  // namespace

std::string repeats_note(const stress::SearchResult& search) {
  const stress::SearchStats& stats = search.stats;
  if (stats.repeated <= search.cases) return {};
  const bool ignores_its_seed = stats.repeated_at_once > stats.repeated / 10 * 9;
  return fmt::format(
      "The cases are few, as {} of {} printed an earlier input.\n{}\n", stats.repeated,
      text::counted(search.tried() - stats.tests, "run"),
      ignores_its_seed
          ? "The generator seems to ignore its seed, which is its one argument. Use that, and not "
            "the clock."
          : "The generator has few inputs to choose from, or uses little of its seed.");
}

std::string coverage_lines(const judge::Problem& problem, const stress::StressResult& result) {
  CoverageLines lines;
  add_what_was_checked(lines, problem, result);
  add_what_the_reference_cost(lines, problem, result.search.stats);
  add_what_was_dropped(lines, result.search.stats);
  add_a_trivial_answer(lines, result.search.stats);
  add_the_guesses(lines, result.search.stats);
  return fmt::format("  {}\n{}", fmt::join(lines, "\n  "), repeats_note(result.search));
}

}  // namespace clove::cli
