// A solution's verdict on all the tests of a problem.
#pragma once

#include "judge/scorecard.hpp"
#include "judge/timing.hpp"

namespace clove::judge {

struct TestResult {
  std::string name;
  Verdict verdict;
  double seconds;
  std::int64_t memory_kib;
  std::string message;
  std::optional<double> score = {};  // if the checker had a say in it
  std::size_t index = 0;             // among the problem's tests
  std::string remark = {};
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
  std::function<void(const Judgement& so_far)> on_interrupt = {};  // before os::Interrupted
  Machine* machine = nullptr;  // if other work goes on meanwhile
};

// Of a scoring problem, the tests that no longer count are not run.
Judgement judge_solution(const Problem& problem, const Solution& solution,
                         const JudgeOptions& options);

}  // namespace clove::judge
