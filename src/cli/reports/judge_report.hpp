// Printing the results of `judge`.
#pragma once

#include "judge/judge.hpp"

namespace clove::cli {

// A row for each test as it comes. A terminal gets only those that failed or have points to show.
class TestRows {
 public:
  explicit TestRows(const judge::Problem& problem) : total_(problem.tests.size()) {}

  void add(const judge::TestResult& test);
  void print_interruption() const;

 private:
  std::size_t total_;
  std::size_t passed_ = 0;
  std::size_t failed_ = 0;
};

// The first failure, the groups of a scoring problem, and a line or two that sum up.
void print_summary(const judge::Problem& problem, const judge::Judgement& judgement,
                   const Path& solution);

// With the verdict CE, the failure's reason is the compiler's words.
void print_as_json(const judge::Problem& problem, const judge::Judgement& judgement);

}  // namespace clove::cli
