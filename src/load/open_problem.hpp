// The one place that works out what PROBLEM means.
#pragma once

#include "builtin/builtin.hpp"
#include "guess/guess.hpp"
#include "judge/problem.hpp"
#include "load/purpose.hpp"
#include "load/settings.hpp"
#include "text/observer.hpp"

namespace clove::load {

// Such as "booths, mountain or gratitude; or a .shape file".
std::string problems_for(Purpose purpose);

struct Extras {
  std::vector<guess::Sample> more_samples = {};  // a shape that has to be guessed fits these too
  // Called before the problem's own programs are built, so that a solution can be built meanwhile.
  std::function<void(const judge::SolutionBuilder&)> on_builder = [](auto&) {};
};

// `name` is that of a built-in problem, a shape, a generator, a problem folder or a package.
// `jobs` is for the runs that a package may need to find its time limit.
judge::Problem open_problem(const std::string& name, Purpose purpose, const GivenOptions& given,
                            int jobs, const text::Observer& observer, const Extras& extras = {});

const builtin::BuiltIn& open_builtin(const std::string& name);

}  // namespace clove::load
