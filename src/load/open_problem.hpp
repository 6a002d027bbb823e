// The one place that works out what PROBLEM means.
#pragma once

#include "builtin/builtin.hpp"
#include "judge/problem.hpp"
#include "load/settings.hpp"
#include "text/observer.hpp"

namespace clove::load {

// What the problem is opened for. That decides which parts it must have, and which of its programs
// are built.
enum class Purpose {
  solve,     // it is built in
  show,      // a statement
  generate,  // a source of inputs
  judge,     // tests
  search,    // a source of inputs, or a generator
  shrink,    // a source of inputs
};

// Such as "booths, mountain or gratitude; or a .shape file".
std::string problems_for(Purpose purpose);

// `name` is that of a built-in problem, a shape, a generator, a folder of tests or a package.
// `jobs` is for the runs that a package may need to find its time limit.
judge::Problem open_problem(const std::string& name, Purpose purpose, const GivenOptions& given,
                            int jobs, const text::Observer& observer);

const builtin::BuiltIn& open_builtin(const std::string& name);

}  // namespace clove::load
