// A solution's verdict on all the tests of a problem.
#pragma once

#include "judge/problem.hpp"

namespace clove::judge {

struct TestResult {
  std::string name;
  Verdict verdict;
  double seconds;
  std::int64_t memory_kib;
  std::string message;
  std::optional<double> score = {};
};

struct GroupResult {
  std::string name;
  std::optional<Verdict> verdict = {};  // nothing if it was not run
  double score = 0;
  std::optional<double> max_score = {};
};

struct Judgement {
  std::vector<TestResult> tests;  // those that were run, in order
  // The first test that failed, whole.
  std::size_t failed_test = 0;
  Outcome failure;

  // Of a scoring problem, unless judging was cut short.
  std::optional<double> score;
  std::vector<GroupResult> groups;  // each after those inside it

  [[nodiscard]] Verdict verdict() const { return failure.verdict; }
};

struct JudgeOptions {
  int jobs = 1;
  bool fail_fast = false;
  std::function<void(const TestResult&)> on_test = [](auto&) {};
};

Judgement judge_solution(const Problem& problem, const Solution& solution,
                         const JudgeOptions& options);

}  // namespace clove::judge
