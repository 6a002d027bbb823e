// Judging many submissions on one problem.
#pragma once

#include "judge/problem.hpp"
#include "text/observer.hpp"

namespace clove::grade {

struct Row {
  std::string name;
  std::optional<judge::Verdict> verdict = {};  // nothing if it could not be run
  std::string message = {};  // why not, or the compiler's words, or why the first failure is one
  std::size_t passed = 0;
  std::optional<double> score = {};
  std::optional<double> slowest = {};        // nothing if no test was run
  std::string failed_test = {};              // the first
  std::optional<std::string> unstable = {};  // how a verdict changed from one run to the next
};

// A row for each, in the same order, whatever they hold. After Ctrl-C, the rows that were not
// finished say so. Throws only if the problem's own tests cannot be read.
std::vector<Row> grade_all(judge::Problem problem, const std::vector<std::string>& submissions,
                           int jobs, const text::Observer& observer);

}  // namespace clove::grade
