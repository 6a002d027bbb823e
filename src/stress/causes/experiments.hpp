// The experiments on a failure. Each has a file of its own, and gives only causes that it has
// proved. To add one, write its file, and declare and list it here.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "stress/causes/background_build.hpp"
#include "stress/causes/cause.hpp"
#include "stress/search.hpp"

namespace clove::stress {

struct Evidence {
  const Matchup& matchup;
  const Failure& failure;
  BackgroundBuild& sanitized;
  bool has_a_cause = false;  // an earlier experiment has found one
};

using Experiment = std::vector<Cause> (*)(const Evidence&);

std::vector<Cause> try_written_files(const Evidence& evidence);
std::vector<Cause> try_other_comparisons(const Evidence& evidence);
std::vector<Cause> look_for_faults(const Evidence& evidence);
std::vector<Cause> try_tests_alone(const Evidence& evidence);
std::vector<Cause> try_wide_integers(const Evidence& evidence);
std::vector<Cause> measure_growth(const Evidence& evidence);

// In the order in which they are made.
inline constexpr std::array all_experiments{
    try_written_files, try_other_comparisons, look_for_faults,
    try_tests_alone,   try_wide_integers,     measure_growth,
};

// Ctrl-C ends this early. What it cannot check, it tells the observer.
std::vector<Cause> find_causes(Evidence evidence, const text::Observer& observer,
                               std::span<const Experiment> experiments = all_experiments);

}  // namespace clove::stress
