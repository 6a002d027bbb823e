// One failed run, for a student to learn from.
#pragma once

#include "judge/judge.hpp"
#include "stress/trial.hpp"

namespace clove::grade {

// Long texts are cut short, so that a class of any size takes little memory.
struct Example {
  std::string test;  // empty if a search found the input
  std::string input;
  std::optional<std::string> expected;
  std::string output;
  std::string errors;
  judge::Verdict verdict;
  std::string reason;
  std::vector<std::string> causes;
};

// It looks for causes, which may take a build.
Example example_of(const stress::Matchup& matchup, const std::string& name, stress::Trial trial);

// Of the tests that a solution has failed, the one with the shortest input. There is one.
Example smallest_failure(const judge::Problem& problem, const judge::Solution& solution,
                         const judge::Judgement& judgement);

}  // namespace clove::grade
