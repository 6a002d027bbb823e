// A Polygon package's validator, which may hold each group of tests to limits of its own.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "judge/inputs.hpp"
#include "judge/verdict.hpp"
#include "polygon/package.hpp"

namespace clove::polygon {

struct Validator {
  Path source;
  run::Program program;

  // Why it refuses an input, if it does. An empty `testset` or `group` is not passed on. Throws if
  // the validator crashes, since that says nothing of the input.
  judge::Rejection refusal(run::Runner& runner, std::string_view input, const std::string& testset,
                           const std::string& group) const;
};

// One in a language that cannot be run here is left out, with a warning.
std::vector<Validator> validators_of(const Package& package);

// Holds a new input to the limits of the whole problem, and of no group. Empty if no validator can
// be run.
decltype(judge::Inputs::own_validator) input_validation(const Package& package);

}  // namespace clove::polygon
