// Running a solution on many tests, on all cores.
#pragma once

#include "judge/case_runner.hpp"

namespace clove::judge {

// Says whether to go on.
using OnOutcome = std::function<bool(std::size_t index, Outcome)>;
// What has been reported may make later tests needless, and then they stay so. It is never called
// at the same time as OnOutcome.
using IsNeeded = std::function<bool(std::size_t index)>;

// Runs `jobs` of the problem's tests at once, and reports them in order. A time near the limit is
// measured again with nothing else running.
void run_tests(
    const Problem& problem, const Solution& solution, int jobs, const OnOutcome& report,
    const IsNeeded& is_needed = [](std::size_t) { return true; });

}  // namespace clove::judge
