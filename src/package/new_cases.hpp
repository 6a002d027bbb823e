// What an ICPC package offers for inputs that are not among its tests.
#pragma once

#include <memory>

#include "judge/problem.hpp"
#include "package/package.hpp"

namespace clove::package {

// Accepts an input that all the input validators accept with the arguments of some test, since each
// subtask may have its own. Empty if no validator can be run.
decltype(judge::Inputs::own_validator) input_validation(
    const std::shared_ptr<const Package>& package);

// Makes the problem judge a new case as it does its last test, which is in the widest subtask as a
// rule. Refuses a package whose tests have more to them than an input.
void admit_new_cases(const Package& package, judge::Problem& problem);

// In English if there is one, and with the constants filled in. Nothing if it is only a PDF.
std::optional<std::string> statement_of(const Package& package);

// The first accepted submission that can be built; one in C or C++ if there is one, for speed.
std::optional<run::Program> reference_of(const Package& package, const judge::Problem& problem);

}  // namespace clove::package
