// Holding inputs to what a problem says of them.
#pragma once

#include "judge/problem.hpp"

namespace clove::judge {

// Why the problem's validator refuses an input, if it has one and does. Throws if it hangs.
Rejection validator_refusal(const Problem& problem, run::Runner& runner, std::string_view input);

inline bool accepts(const Problem& problem, run::Runner& runner, std::string_view input) {
  return !validator_refusal(problem, runner, input);
}

// What keeps an input from being exactly one of the problem's, with its place.
Rejection input_fault(const Problem& problem, const text::Stream& input);

// Draws until the validator accepts. The problem has a source of inputs.
std::string valid_input(const Problem& problem, std::uint64_t seed, choice::Scale scale,
                        const text::Observer& observer);

}  // namespace clove::judge
