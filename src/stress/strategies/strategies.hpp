// The ways of choosing the next input. Each has a file of its own, which says what it is after.
// Whatever they are given by reference must outlive them.
#pragma once

#include <memory>

#include "judge/problem.hpp"
#include "stress/strategies/constants.hpp"
#include "stress/strategies/parents.hpp"

namespace clove::stress {

std::unique_ptr<Strategy> given_tests(const judge::Problem& problem);
std::unique_ptr<Strategy> generator_runs(std::uint64_t seed);

// A candidate's note is the number of steps within which every input has come before it.
std::unique_ptr<Strategy> smallest_first(const choice::InputSource& source);

std::unique_ptr<Strategy> small_draws(const choice::InputSource& source, std::uint64_t seed);
std::unique_ptr<Strategy> medium_draws(const choice::InputSource& source, std::uint64_t seed);
std::unique_ptr<Strategy> full_size_draws(const choice::InputSource& source, std::uint64_t seed);

std::unique_ptr<Strategy> own_numbers(Parents& parents, const Constants& constants,
                                      std::uint64_t seed);
std::unique_ptr<Strategy> own_words(Parents& parents, const Constants& constants,
                                    std::uint64_t seed);
std::unique_ptr<Strategy> usual_traps(Parents& parents, std::uint64_t seed);
std::unique_ptr<Strategy> mutation(Parents& parents, std::uint64_t seed);
std::unique_ptr<Strategy> bisection(Parents& parents, std::uint64_t seed);

// The numbers of the problem's tests, the shortest first. None for a built-in problem, whose
// generator knows more than its samples show.
std::vector<std::size_t> tests_by_size(const judge::Problem& problem);

// The seed for a generator program's case `index`.
std::uint64_t generator_seed(std::uint64_t seed, std::uint64_t index);

}  // namespace clove::stress
