// Finding out whether a solution's verdicts change from run to run.
#pragma once

#include "judge/judge.hpp"

namespace clove::grade {

// Runs the tests again while that is cheap, the first failure first. Gives a sentence such as
// "test 2 got WA, and then AC", or nothing if every verdict held.
std::optional<std::string> changed_verdict(const judge::Problem& problem,
                                           const judge::Solution& solution,
                                           const judge::Judgement& judgement,
                                           judge::Machine& machine);

}  // namespace clove::grade
