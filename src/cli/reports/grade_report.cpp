#include "cli/reports/grade_report.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "cli/reports/counterexample_report.hpp"
#include "cli/terminal.hpp"
#include "text/columns.hpp"
#include "text/csv.hpp"
#include "text/split.hpp"

namespace clove::cli {
namespace {

// One line of the message. A compiler starts with where it is, and Python ends with what is wrong.
std::string gist_of(const grade::Row& row) {
  const std::vector<std::string_view> lines = text::lines_of(row.message);
  const auto error = std::ranges::find_if(lines, [](std::string_view line) {
    return line.find("rror:") != std::string_view::npos ||
           line.find("undefined reference") != std::string_view::npos;
  });
  if (row.verdict == judge::Verdict::CE && error != lines.end()) return std::string(*error);
  return lines.empty() ? "" : std::string(lines[0]);
}

std::string with_remarks(const grade::Row& row, const std::string& cell) {
  std::vector<std::string> parts{cell, text::fitted(row.remark, 200),
                                 row.unstable ? "unstable: " + *row.unstable : ""};
  std::erase(parts, "");
  return fmt::format("{}", fmt::join(parts, "; "));
}

std::string score_cell(const grade::Row& row) {
  return row.score ? fmt::format("{:.10g}", *row.score) : "";
}

std::string tally_of(const std::vector<grade::Row>& rows) {
  const auto accepted = std::ranges::count(rows, judge::Verdict::AC, &grade::Row::verdict);
  const auto not_run = std::ranges::count_if(rows, [](auto& row) { return !row.verdict; });
  return fmt::format("{} of {} accepted{}.", accepted, text::counted(rows.size(), "submission"),
                     not_run > 0 ? fmt::format("; {} could not be run", not_run) : "");
}

}  // namespace

void print_grades(const grade::Grades& grades) {
  const std::size_t tests = grades.tests.size();
  text::Table table{"llrrrl",
                    {{"submission", "verdict", "passed", "score", "slowest", "first failure"}}};
  for (const grade::Row& row : grades.rows) {
    table.rows.push_back(
        {row.name, row.verdict ? name_of(*row.verdict) : "-",
         row.verdict ? fmt::format("{}/{}", row.passed, tests) : "-",
         row.score ? score_cell(row) : "-", row.slowest ? run::seconds_text(*row.slowest) : "-",
         row.slowest ? with_remarks(row, row.failed_test) : text::fitted(gist_of(row), 200)});
  }
  if (std::ranges::none_of(grades.rows, [](auto& row) { return row.score.has_value(); })) {
    constexpr std::size_t score_column = 3;
    table.alignment.erase(score_column, 1);
    for (std::vector<std::string>& cells : table.rows) cells.erase(cells.begin() + score_column);
  }
  print(fmt::format("{}\n{}\n", text::aligned(table), tally_of(grades.rows)));
  if (grades.search) print(counterexamples_text(*grades.search));
}

void print_grades_as_csv(const grade::Grades& grades) {
  const std::size_t tests = grades.tests.size();
  std::string csv = "name,verdict,passed,tests,score,seconds,failed_test,message";
  for (const std::string& test : grades.tests) csv += ',' + text::csv_cell("test " + test);
  csv += '\n';
  for (const grade::Row& row : grades.rows) {
    csv += fmt::format("{},{},{},{},{},{},{},{}", text::csv_cell(row.name),
                       row.verdict ? name_of(*row.verdict) : "", row.passed, tests, score_cell(row),
                       row.slowest ? fmt::format("{:.3f}", *row.slowest) : "",
                       text::csv_cell(row.failed_test),
                       text::csv_cell(with_remarks(row, gist_of(row))));
    for (std::size_t test = 0; test < tests; ++test) {
      const bool was_run = test < row.verdicts.size() && row.verdicts[test];
      csv += fmt::format(",{}", was_run ? name_of(*row.verdicts[test]) : "");
    }
    csv += '\n';
  }
  print(csv);
  if (grades.search) print_note(counterexamples_text(*grades.search));
}

void print_grades_as_json(const grade::Grades& grades) {
  const std::size_t tests = grades.tests.size();
  Json list = Json::array();
  for (const grade::Row& row : grades.rows) {
    Json json{{"name", row.name},
              {"verdict", row.verdict ? Json(name_of(*row.verdict)) : Json()},
              {"passed", row.passed},
              {"tests", tests}};
    if (row.score) json["score"] = *row.score;
    if (row.slowest) json["seconds"] = json_seconds(*row.slowest);
    if (!row.failed_test.empty()) json["failed_test"] = row.failed_test;
    if (!row.message.empty()) json[row.verdict ? "message" : "error"] = row.message;
    if (!row.remark.empty()) json["remark"] = row.remark;
    if (row.unstable) json["unstable"] = *row.unstable;
    list.push_back(std::move(json));
  }
  Json json{{"submissions", std::move(list)}};
  if (grades.search) add_counterexamples(*grades.search, json);
  print_json(std::move(json));
}

}  // namespace clove::cli
