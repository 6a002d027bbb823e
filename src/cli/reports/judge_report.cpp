#include "cli/reports/judge_report.hpp"

#include <nlohmann/json.hpp>

#include "cli/reports/failure_report.hpp"
#include "cli/reports/json.hpp"
#include "cli/terminal.hpp"

namespace clove::cli {

using judge::TestResult;
using judge::Verdict;

void print_row(const TestResult& test) {
  print(fmt::format("{}{:{}}{} {:>11}  {}\n", styled(test.verdict), "",
                    5 - std::strlen(name_of(test.verdict)), run::seconds_text(test.seconds),
                    mebibytes_text(test.memory_kib), text::printable(test.name)));
}

void print_summary(const judge::Problem& problem, const judge::Judgement& judgement,
                   const Path& solution) {
  const std::vector<TestResult>& tests = judgement.tests;
  std::string summary = '\n' + styled(judgement.verdict());
  if (judgement.failure.failed()) {
    const judge::Test& test = problem.tests[judgement.failed_test];
    print(failure_sections(problem, test.load(), judgement.failure, solution));
    summary += " on " + text::printable(test.name);
  }
  summary +=
      fmt::format(": {} of {} passed", std::ranges::count(tests, Verdict::AC, &TestResult::verdict),
                  text::counted(problem.tests.size(), "test"));
  if (tests.size() < problem.tests.size())
    summary += fmt::format(", {} not run", problem.tests.size() - tests.size());
  print(
      fmt::format("{}; at most {} and {}.\n", summary,
                  run::seconds_text(std::ranges::max(tests, {}, &TestResult::seconds).seconds),
                  mebibytes_text(std::ranges::max(tests, {}, &TestResult::memory_kib).memory_kib)));
}

void print_as_json(const judge::Judgement& judgement) {
  Json json{{"verdict", name_of(judgement.verdict())}, {"tests", Json::array()}};
  for (const TestResult& test : judgement.tests) {
    json["tests"].push_back({{"name", test.name},
                             {"verdict", name_of(test.verdict)},
                             {"seconds", json_seconds(test.seconds)},
                             {"memory_kib", test.memory_kib}});
    if (!test.message.empty()) json["tests"].back()["message"] = test.message;
  }
  if (judgement.verdict() == Verdict::CE) json["message"] = judgement.failure.reason;
  print_json(std::move(json));
}

}  // namespace clove::cli
