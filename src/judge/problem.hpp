// All that Clove knows of a problem, wherever it came from. A function takes the part that it
// needs.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "judge/inputs.hpp"
#include "judge/rules.hpp"
#include "judge/scoring.hpp"
#include "judge/solution.hpp"

namespace clove::judge {

// The answer to a new input comes from the first of `reference` and `solve` that there is.
struct Oracle {
  std::optional<run::Program> reference = {};
  std::function<std::string(std::string_view input)> solve = {};
  // Why the answer to an input is what it is.
  std::function<std::string(std::string_view input)> explain = {};
};

// What a problem is called, and the files that it came from.
struct Origin {
  std::string name = {};
  std::string url = {};
  std::string statement = {};  // in Markdown
  std::string author = {};
  std::string source = {};  // such as the contest
  std::string license = {};
  bool is_built_in = false;

  // Of a problem folder: what a package is made from.
  Path folder = {};
  Path checker = {};
  JudgeProgram::Convention checker_style = JudgeProgram::Convention::testlib;
  Path interactor = {};
  std::vector<Path> right = {};
  std::vector<Path> wrong = {};
  std::vector<Path> slow = {};

  std::vector<Path> files_read = {};          // which nothing may be saved over
  std::shared_ptr<const void> unpacked = {};  // keeps the files of an archive
};

struct Problem {
  Origin origin = {};
  Rules rules = {};
  std::vector<Test> tests = {};
  std::optional<Scoring> scoring = {};
  Inputs inputs = {};
  Oracle oracle = {};
  SolutionBuilder builder = {};

  // The tests whose name or folder says "sample" or "example" and nothing else, as 00_sample_1
  // does. Failing that, the first test, if its name says nothing at all, as 1 or input01.
  [[nodiscard]] std::vector<Test> samples() const;

  // Whether a wrong answer to a new input would be noticed.
  [[nodiscard]] bool checks_new_answers() const {
    return oracle.reference || oracle.solve || rules.checker || rules.interactor;
  }
};

}  // namespace clove::judge
