// The order in which a search leaves what the samples show.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "guess/ranges.hpp"

namespace clove::guess {

struct PlannedStep {
  RuleSet rules;
  Reach reach;
  std::string change;
};

// At most 13. Some may come to the same shape.
std::vector<PlannedStep> plan_steps(std::span<const Rule> rules,
                                    std::span<const std::int64_t> constants);

}  // namespace clove::guess
