// The inputs that Clove does not choose: the problem's tests, and what its generator prints.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "judge/problem.hpp"
#include "stress/strategies/strategy.hpp"

namespace clove::stress {

// The numbers of the problem's tests, the shortest first. None for a built-in problem, whose
// generator knows more than its samples show.
std::vector<std::size_t> tests_by_size(const judge::Problem& problem);

// One of the problem's tests, with its record if `source` is not null and recognises it.
Candidate candidate_of(const judge::Case& test, std::size_t number,
                       const choice::InputSource* source);

// What it is given must outlive it.
std::unique_ptr<Strategy> given_tests(std::span<const judge::Test> tests,
                                      std::span<const std::size_t> order,
                                      const choice::InputSource* source);

// The calls must outlive it.
std::unique_ptr<Strategy> generator_runs(std::span<const judge::GeneratorCall> calls,
                                         std::uint64_t seed);

// The seed for a generator program's case `index`.
std::uint64_t generator_seed(std::uint64_t seed, std::uint64_t index);

}  // namespace clove::stress
