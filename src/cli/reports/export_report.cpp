#include "cli/reports/export_report.hpp"

#include "cli/reports/failure_report.hpp"
#include "cli/terminal.hpp"
#include "text/columns.hpp"
#include "text/suggest.hpp"

namespace clove::cli {
namespace {

std::string result_of(const setter::Performance& performance) {
  if (!performance.verdict) return "not checked";
  const bool is_right = performance.solution.claim == setter::Claim::right;
  if (!performance.test.empty())
    return fmt::format("{} {}", is_right ? "fails on" : "defeated by", performance.test);
  if (!is_right) return "survives";
  if (performance.searched == 0) return "passes every test";
  return fmt::format("passes every test, and {} of the search",
                     text::counted(performance.searched, "case"));
}

std::string contents_of(const setter::TestSuite& suite, bool is_built_in) {
  using Origin = setter::TestSuite::Origin;
  std::vector<std::string> parts{text::counted(suite.count(Origin::sample), "sample")};
  const auto add = [&parts](std::size_t count, const char* what) {
    if (count > 0) parts.push_back(fmt::format("{} {}", count, what));
  };
  add(suite.count(Origin::own), is_built_in ? "built in" : "from the folder");
  add(suite.count(Origin::wrong_answer) + suite.count(Origin::time_out), "found by the search");
  add(suite.count(Origin::generated), "generated");
  return fmt::format("{}: {}.\n", text::counted(suite.entries().size(), "test"),
                     text::listed(parts, "and"));
}

std::string performance_lines(const setter::Review& review) {
  text::Table table{"llrl", {{"solution", "verdict", "slowest", "result"}}};
  bool was_cut_short = false;
  for (const setter::Performance& each : review.performances) {
    table.rows.push_back({each.solution.name, each.verdict ? name_of(*each.verdict) : "-",
                          each.verdict ? run::seconds_text(each.slowest) : "-", result_of(each)});
    was_cut_short = was_cut_short || each.failures.contains(judge::Verdict::TLE);
  }
  return fmt::format(
      "{}\n{}", text::aligned(table),
      was_cut_short ? "A solution that timed out was not run on the later tests.\n" : "");
}

}  // namespace

void print_review(const setter::Review& review, const judge::Problem& problem) {
  std::string page;
  if (!review.performances.empty())
    page = performance_lines(review) + contents_of(review.suite, problem.origin.folder.empty());
  for (const auto& [message, evidence] : review.false_claims) {
    page += fmt::format("{}{}\n", page.empty() ? "" : "\n", styled(Style::bad, message));
    if (evidence)
      page += failure_sections(problem, evidence->test, evidence->outcome, evidence->solution);
  }
  print(page);
}

}  // namespace clove::cli
