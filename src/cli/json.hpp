// Results as JSON. The keys are a contract: see docs/commands.md.
#pragma once

#include "allocation/allocation.hpp"
#include "judge/search.hpp"

namespace clove::cli {

struct TestResult {
  std::string name;
  judge::Verdict verdict;
  double seconds;
  std::int64_t memory_kib;
  std::string message;
};

struct JudgeReport {
  judge::Verdict verdict = judge::Verdict::AC;
  std::vector<TestResult> tests = {};
  std::string message = {};  // the compiler's words
};

struct StressReport {
  judge::SearchResult search;
  std::uint64_t seed = 0;
  bool answers_compared = true;
  std::optional<std::string> compile_error = {};
};

std::string json_of(const allocation::Allocation& result);
std::string json_of(const JudgeReport& report);
std::string json_of(const StressReport& report);

}  // namespace clove::cli
