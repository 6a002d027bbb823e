#include "cli/scoreboard.hpp"

#include "cli/failure_report.hpp"
#include "cli/terminal.hpp"
#include "cli/testing_options.hpp"

namespace clove::cli {
namespace {

using judge::Verdict;

std::string row_of(const TestResult& test) {
  const std::string verdict = name_of(test.verdict);
  const std::string memory = mebibytes_text(test.memory_kib);
  return fmt::format("{}{}{}{}{}  {}\n", styled(test.verdict), std::string(5 - verdict.size(), ' '),
                     run::seconds_text(test.seconds),
                     std::string(12 - std::min<std::size_t>(memory.size(), 11), ' '), memory,
                     text::printable(test.name));
}

std::string details_of(const Contest& contest, std::size_t index, const judge::Outcome& outcome,
                       const Arguments& arguments) {
  const judge::Example example = contest.example(index);
  std::string details = '\n' + text_section("input", example.input);
  if (!contest.interactive)
    details +=
        text_section("expected", example.answer) + text_section("output", outcome.run.output);
  return fmt::format("{}{}\n{}\n", details,
                     errors_section(outcome.run.errors, arguments.text("SOLUTION")),
                     outcome.reason);
}

std::string summary_of(const JudgeReport& report, std::size_t all) {
  const auto passed = std::ranges::count(report.tests, Verdict::AC, &TestResult::verdict);
  const auto failed = std::ranges::find(report.tests, report.verdict, &TestResult::verdict);
  std::string summary = fmt::format("\n{}", styled(report.verdict));
  if (report.verdict != Verdict::AC) summary += " on " + text::printable(failed->name);
  summary += fmt::format(": {} of {} passed", passed, text::counted(all, "test"));
  if (report.tests.size() < all) summary += fmt::format(", {} not run", all - report.tests.size());
  return fmt::format(
      "{}; at most {} and {}.\n", summary,
      run::seconds_text(std::ranges::max(report.tests, {}, &TestResult::seconds).seconds),
      mebibytes_text(std::ranges::max(report.tests, {}, &TestResult::memory_kib).memory_kib));
}

}  // namespace

ExitCode judge_and_print(const Contest& contest, const Arguments& arguments) {
  const bool as_json = arguments.has("--json");
  JudgeReport report;
  std::string details;
  std::size_t time_outs = 0;
  judge::run_tests(
      contest.tests, jobs_of(arguments), contest.limits,
      [&](std::size_t index, const judge::Outcome& outcome) {
        report.tests.push_back({contest.tests[index].name, outcome.verdict, outcome.run.seconds,
                                outcome.run.memory_kib, outcome.reason});
        if (!as_json) print(row_of(report.tests.back()));
        if (outcome.failed() && report.verdict == Verdict::AC) {
          report.verdict = outcome.verdict;
          if (!as_json) details = details_of(contest, index, outcome, arguments);
        }
        time_outs += outcome.verdict == Verdict::TLE;
        const bool hangs = contest.gives_up_on_hangs && index == 2 && time_outs == 3;
        return !hangs && !(outcome.failed() && arguments.has("--fail-fast"));
      });
  print(as_json ? json_of(report) : details + summary_of(report, contest.tests.size()));
  return report.verdict == Verdict::AC ? done : verdict_against;
}

}  // namespace clove::cli
