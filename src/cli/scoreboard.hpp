// Printing the results of `judge`, test by test.
#pragma once

#include "cli/command.hpp"
#include "cli/json.hpp"
#include "judge/judge.hpp"

namespace clove::cli {

struct Contest {
  std::vector<judge::Test> tests;
  run::Limits limits;
  std::function<judge::Example(std::size_t index)> example;  // to show beside a failure
  // With a hundred tests, a solution that hangs on the first three would take minutes.
  bool gives_up_on_hangs = false;
  bool interactive = false;  // so there is no output to show
};

ExitCode judge_and_print(const Contest& contest, const Arguments& arguments);

}  // namespace clove::cli
