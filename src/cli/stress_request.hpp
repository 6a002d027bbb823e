// What the commands `stress` and `shrink` share.
#pragma once

#include "cli/problem_and_solution.hpp"
#include "stress/stress.hpp"

namespace clove::cli {

// `first`, then the options of both commands.
std::vector<Parameter> with_stress_options(std::vector<Parameter> first);

// Has the work done, saves a failing input, and prints the report.
ExitCode run_stress_request(const Arguments& arguments, ProblemAndSolution& given,
                            std::variant<stress::SearchOptions, stress::GivenInput> work);

}  // namespace clove::cli
