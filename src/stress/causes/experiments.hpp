// The experiments on a failure. Each gives a cause only if it has proved one.
#pragma once

#include "stress/causes/cause.hpp"
#include "stress/causes/sanitized_build.hpp"
#include "stress/search.hpp"

namespace clove::stress {

// near_misses.cpp: the answer would be accepted, if it were read or compared in another way.
std::optional<Cause> try_other_comparisons(const Problem& problem, const Trial& trial);
std::optional<Cause> try_written_files(const Problem& problem, const Solution& solution,
                                       const Trial& trial);

// leftover_state.cpp: the input holds several tests, and each passes alone.
std::optional<Cause> try_tests_alone(const Problem& problem, const Solution& solution,
                                     const Failure& failure);

// memory_faults.cpp: the sanitizer stops the program, or the result follows its unset memory.
// `verdict` is that of the ordinary build.
std::vector<Cause> try_sanitized(const Problem& problem, const SanitizedBuild& build,
                                 const judge::Case& test, Verdict verdict);

}  // namespace clove::stress
