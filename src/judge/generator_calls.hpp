// Running the generator programs of a problem.
#pragma once

#include <string>
#include <vector>

#include "judge/inputs.hpp"

namespace clove::judge {

// The generator that stands for the problem, or those beside its shape.
std::vector<GeneratorCall> generator_calls_of(const Inputs& inputs);

bool takes_a_seed(const GeneratorCall& call);

// What it prints. It may leave files in `folder`, if that is given. Throws if it fails.
std::string run_generator(const GeneratorCall& call, std::uint64_t seed, run::Runner& runner,
                          const run::Limits& limits, const Path& folder = {});

}  // namespace clove::judge
