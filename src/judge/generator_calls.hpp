// Running the generator programs of a problem.
#pragma once

#include <string>
#include <vector>

#include "judge/inputs.hpp"

namespace clove::stress {

// The generator that stands for the problem, or those beside its shape.
std::vector<judge::GeneratorCall> generator_calls_of(const judge::Inputs& inputs);

bool takes_a_seed(const judge::GeneratorCall& call);

// What it prints. Throws if it fails.
std::string run_generator(const judge::GeneratorCall& call, std::uint64_t seed, run::Runner& runner,
                          const run::Limits& limits);

}  // namespace clove::stress
