// Printing what `stress` and `shrink` have found.
#pragma once

#include "cli/command.hpp"
#include "stress/stress.hpp"

namespace clove::cli {

// `first`, then the options of both commands.
std::vector<Parameter> with_stress_options(std::vector<Parameter> first);

// The investigation is null under --no-causes.
using StressWork = std::function<stress::Report(const judge::Solution&, stress::Investigation*)>;

// Builds the solution, calls work(), prints its report as text or JSON, and writes the file for
// --save. `seed` is nothing for `shrink`.
ExitCode report_on(const Arguments& arguments, const judge::Problem& problem,
                   std::optional<std::uint64_t> seed, const StressWork& work);

}  // namespace clove::cli
