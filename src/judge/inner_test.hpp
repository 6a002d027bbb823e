// Which of the tests in one file a wrong answer belongs to.
#pragma once

#include "judge/case.hpp"
#include "judge/compare.hpp"

namespace clove::judge {

struct InnerTest {
  std::size_t number = 0;  // from 1
  std::size_t count = 0;
  std::string input = {};  // empty unless each test plainly has the same number of lines
};

// Nothing unless the input starts with a count on a line of its own, and the answer plainly has as
// many parts: that many lines, or lines that start with yes, no or Case.
std::optional<InnerTest> first_wrong_inner_test(const Case& test, std::string_view output,
                                                const Comparison& comparison);

}  // namespace clove::judge
