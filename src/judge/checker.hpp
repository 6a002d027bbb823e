// The ways to decide whether an output is right.
#pragma once

#include "builtin/builtin.hpp"
#include "judge/compare.hpp"
#include "judge/verdict.hpp"

namespace clove::judge {

struct Submission {
  std::string_view input;
  std::string_view output;
  std::string_view answer;
};

// The runner is idle, for a checker that is a program.
using Checker = std::function<Fault(run::Runner&, const Submission&)>;

// For checkers and generators, given the solution's.
inline run::Limits helper_limits_beside(const run::Limits& limits) {
  return {std::max(5 * limits.seconds, 2.0), std::max<std::int64_t>(limits.memory_mib, 2048),
          std::max<std::int64_t>(limits.output_mib, 256)};
}

Checker token_checker(const Comparison& comparison);
Checker problem_checker(const builtin::BuiltIn& problem);

// `checker input output answer`: exit 0 accepts, 1 or 2 rejects, anything else is its own failure.
Checker testlib_checker(run::Program checker, const run::Limits& limits);

}  // namespace clove::judge
