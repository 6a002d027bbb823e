#include "cli/reports/judge_report.hpp"

#include <unistd.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "cli/reports/failure_report.hpp"
#include "cli/reports/json.hpp"
#include "cli/terminal.hpp"
#include "judge/inner_test.hpp"
#include "os/interrupt.hpp"
#include "text/columns.hpp"
#include "text/split.hpp"

namespace clove::cli {
namespace {

using judge::TestResult;
using judge::Verdict;

std::string out_of(std::optional<double> max_score) {
  return max_score ? fmt::format(" of {}", *max_score) : "";
}

std::string group_table(const std::vector<judge::GroupResult>& groups) {
  if (groups.empty()) return {};
  text::Table table{"lll", {{"group", "verdict", "score"}}};
  for (const auto& [name, verdict, score, max_score] : groups) {
    table.rows.push_back({name, verdict ? name_of(*verdict) : "not run",
                          fmt::format("{}{}", score, out_of(max_score))});
  }
  return '\n' + text::aligned(table);
}

std::string score_line(const judge::Scoring& scoring, std::optional<double> score) {
  if (!score) return "No score, since --fail-fast left tests out.\n";
  return fmt::format(
      "Score: {}{}.\n", *score,
      scoring.lower_is_better ? ", where less is better" : out_of(scoring.all.max_score));
}

std::string inner_test_lines(const judge::Comparison& comparison, const judge::Case& test,
                             std::string_view output) {
  const std::optional<judge::InnerTest> inner = first_wrong_inner_test(test, output, comparison);
  if (!inner) return {};
  const std::string which =
      fmt::format("That is test {} of the {} in this file", inner->number, inner->count);
  return inner->input.empty() ? which + ".\n" : text_section(which + ':', inner->input);
}

// 100, and not 100.0.
Json json_points(double score) {
  const bool is_whole = score == std::floor(score) && std::abs(score) < 1e15;
  return is_whole ? Json(static_cast<std::int64_t>(score)) : Json(score);
}

void add_scores(const judge::Scoring& scoring, const judge::Judgement& judgement, Json& json) {
  json["score"] = judgement.score                      ? json_points(*judgement.score)
                  : judgement.verdict() == Verdict::CE ? Json(0)
                                                       : Json();
  if (scoring.all.max_score) json["max_score"] = json_points(*scoring.all.max_score);
  json["groups"] = Json::array();
  for (const auto& [name, verdict, score, max_score] : judgement.groups) {
    json["groups"].push_back({{"name", name},
                              {"verdict", verdict ? Json(name_of(*verdict)) : Json()},
                              {"score", json_points(score)}});
    if (max_score) json["groups"].back()["max_score"] = json_points(*max_score);
  }
}

}  // namespace

void TestRows::add(const TestResult& test) {
  ++(test.verdict == Verdict::AC ? passed_ : failed_);
  if (test.verdict != Verdict::AC || test.score || isatty(STDOUT_FILENO) == 0) {
    print(
        fmt::format("{}{:{}}{} {:>11}  {}{}\n", styled(test.verdict), "",
                    5 - std::strlen(name_of(test.verdict)), run::seconds_text(test.seconds),
                    mebibytes_text(test.memory_kib), text::printable(test.name),
                    test.score ? fmt::format("  ({})", text::counted(*test.score, "point")) : ""));
  }
  if (isatty(STDOUT_FILENO) == 0) return;
  terminal().progress([this] { return fmt::format("{} of {} passed", passed_, total_); });
}

void TestRows::print_interruption() const {
  print_note(fmt::format("Interrupted: of {}, {} passed and {} failed.\n",
                         text::counted(total_, "test"), passed_, failed_));
}

void print_summary(const judge::Problem& problem, const judge::Judgement& judgement,
                   const Path& solution) {
  const std::vector<TestResult>& tests = judgement.tests;
  std::string summary = group_table(judgement.groups) + '\n' + styled(judgement.verdict());
  if (judgement.failure.failed()) {
    const judge::Test& test = problem.tests[judgement.failed_test];
    judge::Case failed = test.load();
    if (judgement.failure.next_input) failed.input = *judgement.failure.next_input;
    print(failure_sections(problem, failed, judgement.failure, solution));
    if (judgement.verdict() == Verdict::WA && !problem.rules.checker && !problem.rules.interactor)
      print(inner_test_lines(problem.rules.comparison, failed, judgement.failure.run.output));
    summary += " on " + text::printable(test.name);
  }
  summary +=
      fmt::format(": {} of {} passed", std::ranges::count(tests, Verdict::AC, &TestResult::verdict),
                  text::counted(problem.tests.size(), "test"));
  if (tests.size() < problem.tests.size())
    summary += fmt::format(", {} not run", problem.tests.size() - tests.size());
  std::vector<std::string> failed;
  for (const TestResult& test : tests) {
    if (test.verdict != Verdict::AC)
      failed.push_back(fmt::format("{} ({})", text::printable(test.name), name_of(test.verdict)));
  }
  print(
      fmt::format("{}; at most {} and {}.\n", summary,
                  run::seconds_text(std::ranges::max(tests, {}, &TestResult::seconds).seconds),
                  mebibytes_text(std::ranges::max(tests, {}, &TestResult::memory_kib).memory_kib)));
  if (failed.size() > 1)
    print(text::wrapped(fmt::format("Failed: {}.", fmt::join(failed, ", ")), 2));
  if (problem.scoring) print(score_line(*problem.scoring, judgement.score));
}

void print_as_json(const judge::Problem& problem, const judge::Judgement& judgement) {
  Json json{{"verdict", name_of(judgement.verdict())}, {"tests", Json::array()}};
  for (const TestResult& test : judgement.tests) {
    json["tests"].push_back({{"name", test.name},
                             {"verdict", name_of(test.verdict)},
                             {"seconds", json_seconds(test.seconds)},
                             {"memory_kib", test.memory_kib}});
    if (!test.message.empty()) json["tests"].back()["message"] = test.message;
    if (test.score) json["tests"].back()["score"] = json_points(*test.score);
  }
  if (judgement.verdict() == Verdict::CE) json["message"] = judgement.failure.reason;
  if (problem.scoring) add_scores(*problem.scoring, judgement, json);
  if (os::interrupted()) {
    json["interrupted"] = true;
    if (!judgement.failure.failed()) json["verdict"] = Json();  // the tests that are left may fail
  }
  print_json(std::move(json));
}

}  // namespace clove::cli
