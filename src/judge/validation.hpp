// Holding inputs to what a problem says of them.
#pragma once

#include "judge/inputs.hpp"
#include "judge/verdict.hpp"
#include "run/runner.hpp"
#include "text/observer.hpp"

namespace clove::judge {

// Why the problem's validator refuses an input, if it has one and does. Throws if it crashes or
// hangs.
Rejection validator_refusal(const Inputs& inputs, run::Runner& runner, std::string_view input);

inline bool accepts(const Inputs& inputs, run::Runner& runner, std::string_view input) {
  return !validator_refusal(inputs, runner, input);
}

// What keeps an input from being exactly one of the problem's, with its place.
Rejection input_fault(const Inputs& inputs, const text::Stream& input);

// Draws until the validator accepts. The problem has a source of inputs.
std::string valid_input(const Inputs& inputs, std::uint64_t seed, choice::Scale scale,
                        const text::Observer& observer);

}  // namespace clove::judge
