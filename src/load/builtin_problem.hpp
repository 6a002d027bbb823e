// A built-in problem as a Problem.
#pragma once

#include "builtin/builtin.hpp"
#include "judge/problem.hpp"

namespace clove::load {

// Of its tests, this has only the samples.
judge::Problem problem_of(const builtin::BuiltIn& source);

// Samples, edge cases, many small cases, then full-size ones.
std::vector<judge::Test> suite_of(const builtin::BuiltIn& source);

}  // namespace clove::load
