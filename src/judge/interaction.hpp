// Running a solution and an interactor at once, each reading what the other writes.
#pragma once

#include "judge/judge_program.hpp"

namespace clove::judge {

// A solution that the interactor rejects may then crash or hang for want of replies, which is still
// WA. Otherwise its own failure comes first, so a deadlock is TLE. Each has its own runner.
Outcome interact(run::Runner& runner, const run::Program& solution, const run::Limits& limits,
                 run::Runner& interactor_runner, const JudgeProgram& interactor, const Case& test);

}  // namespace clove::judge
