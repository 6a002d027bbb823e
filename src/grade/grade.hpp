// Judging many submissions on one problem.
#pragma once

#include "grade/example.hpp"
#include "stress/many/search_many.hpp"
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
  std::string remark = {};                   // see remarks.hpp
  std::vector<std::optional<judge::Verdict>> verdicts = {};  // by test; it may end early
  std::optional<Example> example = {};
};

struct Request {
  std::vector<std::string> submissions;  // see roster.hpp
  std::string file_pattern = {};         // which of a student's files is this exercise
  bool wants_examples = false;
  int jobs = 1;
  std::optional<stress::ManyOptions> search = {};  // of those who pass the tests
};

struct Grades {
  std::vector<std::string> tests;
  std::vector<Row> rows;
  std::optional<stress::ManyResult> search;
};

// A row for each student, whatever was handed in. After Ctrl-C, the rows that were not finished say
// so. Throws only if the problem's own tests, or a whole class, cannot be read.
Grades grade_all(judge::Problem problem, const Request& request, const text::Observer& observer);

}  // namespace clove::grade
