// Running a solution on many tests, on all cores.
#pragma once

#include "judge/case_runner.hpp"
#include "judge/timing.hpp"

namespace clove::judge {

// Says whether to go on.
using OnOutcome = std::function<bool(std::size_t index, Outcome)>;
// What has been reported may make later tests needless, and then they stay so. It is never called
// at the same time as OnOutcome.
using IsNeeded = std::function<bool(std::size_t index)>;

// Runs `jobs` of the tests at once, and reports them in order. A time near the limit is measured
// again alone. A caller that does other work meanwhile gives the `machine` on which it does so.
void run_tests(
    const Rules& rules, const std::vector<Test>& tests, const Solution& solution, int jobs,
    const OnOutcome& report, const IsNeeded& is_needed = [](std::size_t) { return true; },
    Machine* machine = nullptr);

}  // namespace clove::judge
