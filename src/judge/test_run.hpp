// Running a solution on many tests, on all cores.
#pragma once

#include "judge/case_runner.hpp"

namespace clove::judge {

// Says whether to go on.
using OnOutcome = std::function<bool(std::size_t index, Outcome)>;

// Runs `jobs` of the problem's tests at once, and reports them in order. A time near the limit is
// measured again with nothing else running.
void run_tests(const Problem& problem, const Solution& solution, int jobs, const OnOutcome& report);

}  // namespace clove::judge
