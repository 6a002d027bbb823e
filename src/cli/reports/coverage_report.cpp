#include "cli/reports/coverage_report.hpp"

#include "text/split.hpp"

namespace clove::cli {
namespace {

using CoverageLines = std::vector<std::string>;

void add_what_was_checked(CoverageLines& lines, const judge::Problem& problem,
                          const stress::Report& report) {
  const stress::Coverage& coverage = report.search.coverage;
  if (coverage.tests > 0) {
    lines.push_back(fmt::format("The solution passed {} of the problem's {}.", coverage.tests,
                                text::counted(problem.tests.size(), "test")));
  }
  if (const auto [passed, left] = report.reference_check; passed + left > 0) {
    lines.push_back(fmt::format("The reference passed {} of {}{}.", passed,
                                text::counted(passed + left, "test"),
                                left == 0 ? "" : "; it had no time for the rest"));
  }
  if (!coverage.all_inputs && coverage.steps > 0) {
    lines.push_back(
        fmt::format("Every input within {} of the smallest was tried; a step moves one value by 1.",
                    text::counted(coverage.steps, "step")));
  }
  if (!coverage.all_inputs && coverage.ran_out_of_inputs)
    lines.emplace_back("The search ended early, as it found no new inputs.");
  lines.push_back(fmt::format(
      "The largest input {} had {} bytes. The slowest run took {} of {:g} s.",
      problem.checks_new_answers() ? "compared" : "run", fmt::group_digits(coverage.largest_input),
      run::seconds_text(coverage.slowest_run), problem.rules.limits.seconds));
}

void add_what_the_reference_cost(CoverageLines& lines, const judge::Problem& problem,
                                 const stress::Coverage& coverage) {
  if (problem.oracle.reference && coverage.reference_limit > problem.rules.limits.seconds) {
    lines.push_back(fmt::format("The reference is slow on every input, and was given {}.",
                                run::seconds_text(coverage.reference_limit)));
  }
  if (coverage.without_reference > 0) {
    lines.push_back(
        fmt::format("In {}, too long for the reference, only crashes and limits counted.",
                    text::counted(coverage.without_reference, "case")));
  }
  if (coverage.passed_over > 0) {
    lines.push_back(fmt::format("Passed over {} like those that had been slow.",
                                text::counted(coverage.passed_over, "input")));
  }
  if (problem.oracle.reference && !problem.rules.interactor && !coverage.reference_printed &&
      coverage.tests == 0)
    lines.emplace_back("The reference printed nothing on any input.");
}

void add_what_was_dropped(CoverageLines& lines, const stress::Coverage& coverage) {
  if (coverage.refused > 0) {
    lines.push_back(fmt::format("Dropped {} that the validator refused.",
                                text::counted(coverage.refused, "input")));
  }
  if (coverage.reference_failed > 0) {
    lines.push_back(fmt::format("Dropped {} of the guessed shape on which the reference failed.",
                                text::counted(coverage.reference_failed, "input")));
  }
  if (coverage.all_inputs) return;
  if (coverage.dropped_draws > 0) {
    lines.push_back(fmt::format(
        "Dropped {} that broke a `require`, so the inputs lean to those that meet it easily.",
        text::counted(coverage.dropped_draws, "draw")));
  }
  if (!coverage.size_shortfall.empty())
    lines.push_back("The full size was not reached: " + text::printable(coverage.size_shortfall));
}

}  // namespace

std::string coverage_lines(const judge::Problem& problem, const stress::Report& report) {
  CoverageLines lines;
  add_what_was_checked(lines, problem, report);
  add_what_the_reference_cost(lines, problem, report.search.coverage);
  add_what_was_dropped(lines, report.search.coverage);
  return fmt::format("  {}\n", fmt::join(lines, "\n  "));
}

}  // namespace clove::cli
