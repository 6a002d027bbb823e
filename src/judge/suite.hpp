// Fixed sets of tests: those of a built-in problem, and those in a folder.
#pragma once

#include "judge/checker.hpp"

namespace clove::judge {

struct Example {
  std::string input;
  std::string answer;
};

// Made or read on demand, since some are large.
struct TestCase {
  std::string name;
  std::function<Example()> load;
};

// Samples, edge cases, many small cases, then full-size ones.
std::vector<TestCase> suite_of(const builtin::BuiltIn& problem);

// x.in beside x.ans or x.out, or input1.txt beside output1.txt, at any depth, in natural order.
std::vector<TestCase> suite_in(const Path& folder);

}  // namespace clove::judge
