#include "cli/reports/export_report.hpp"

#include "cli/reports/failure_report.hpp"
#include "cli/terminal.hpp"
#include "text/columns.hpp"
#include "text/suggest.hpp"

namespace clove::cli {
namespace {

std::string result_of(const setter::Performance& performance) {
  if (!performance.verdict) return "not checked";
  const bool is_right = performance.solution.intent == setter::Intent::right;
  if (!performance.test.empty())
    return fmt::format("{} {}", is_right ? "fails on" : "defeated by", performance.test);
  if (!is_right) return "survives";
  if (performance.searched == 0) return "passes every test";
  return fmt::format("passes every test, and {} of the search",
                     text::counted(performance.searched, "case"));
}

std::string contents_of(const setter::TestSuite& suite, bool is_built_in) {
  using Section = setter::TestSuite::Section;
  std::vector<std::string> parts{text::counted(suite.count(Section::sample), "sample")};
  const auto add = [&parts](std::size_t count, const char* what) {
    if (count > 0) parts.push_back(fmt::format("{} {}", count, what));
  };
  add(suite.count(Section::own), is_built_in ? "built in" : "from the folder");
  add(suite.count(Section::wrong_answer) + suite.count(Section::time_out), "found by the search");
  add(suite.count(Section::generated), "generated");
  return fmt::format("{}: {}.\n", text::counted(suite.entries().size(), "test"),
                     text::listed(parts, "and"));
}

// Samples are published, so the setter must see which they are.
std::string samples_line(const setter::TestSuite& suite) {
  std::vector<std::string> names;
  for (const setter::TestSuite::Entry& entry : suite.entries()) {
    if (entry.section == setter::TestSuite::Section::sample)
      names.push_back(text::printable(entry.label));
  }
  return names.empty()
             ? ""
             : fmt::format("Public, as {}: {}.\n", names.size() == 1 ? "the sample" : "samples",
                           text::listed(names, "and"));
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
    page = performance_lines(review) + contents_of(review.suite, problem.origin.is_built_in) +
           samples_line(review.suite);
  for (const auto& [message, evidence] : review.false_claims) {
    page += fmt::format("{}{}\n", page.empty() ? "" : "\n", styled(Style::bad, message));
    if (evidence)
      page += failure_sections(problem, evidence->test, evidence->outcome, evidence->solution);
  }
  print(page);
}

void print_export(const setter::Result& result, const Path& destination) {
  print_review(result.review, result.materials.problem);
  print(result.holds() ? fmt::format("wrote {} files to {}\n", result.files_written,
                                     text::printable(destination.string()))
                       : "\nNothing was written.\n");
}

}  // namespace clove::cli
