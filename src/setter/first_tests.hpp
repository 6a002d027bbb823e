// The tests that a suite has before any solution is searched: the setter's own, and generated ones.
#pragma once

#include "judge/case_runner.hpp"
#include "setter/review.hpp"

namespace clove::setter {

// Adds them to the review's suite. `right` gives the answers that are missing. Stops at a false
// claim: a test that is not valid, or one on which `right` cannot finish.
void add_first_tests(const Materials& materials, const judge::Solution& right, Review& review,
                     const text::Observer& observer);

// Why the input is not valid, even with the spaces and empty lines at its ends tidied. It is tidied
// only if need be.
judge::Rejection tidy_to_fit(const judge::Inputs& inputs, const std::string& name,
                             std::string& input);

// Runs a right solution to learn an answer, so nothing holds its output to one.
class Answerer {
 public:
  Answerer(const judge::Problem& problem, const judge::Solution& right);

  // Gives the test its answer if it has none, unless the run fails.
  judge::Outcome answer(judge::Case& test);

 private:
  bool needs_answers_;
  judge::Rules unchecked_;
  judge::CaseRunner runner_;
};

}  // namespace clove::setter
