// The options that `run`, `judge`, `stress` and `shrink` share.
#pragma once

#include "cli/command.hpp"
#include "judge/checker.hpp"
#include "run/builder.hpp"

namespace clove::cli {

Parameter solution_parameter();

// `first`, then the options for compiling and limits; the second also adds those for judging.
std::vector<Parameter> with_running_options(std::vector<Parameter> first);
std::vector<Parameter> with_judging_options(std::vector<Parameter> first);

Parameter jobs_parameter();
int jobs_of(const Arguments& arguments);

// `limits` as the options change them. Warns of any that this system keeps from applying.
run::Limits limits_of(const Arguments& arguments, run::Limits limits = {});
run::Limits limits_of(const Arguments& arguments, const builtin::BuiltIn* problem);

run::BuildOptions build_options_of(const Arguments& arguments);

// Throws run::CompileError.
run::Program build_solution(const Arguments& arguments);

// The program named by a parameter. That it does not compile is no verdict on the solution.
run::Program build_helper(const Arguments& arguments, const std::string& parameter,
                          std::string_view role);

// By --checker, by --tolerance, by the problem if there is one, or else by tokens.
judge::Checker checker_of(const Arguments& arguments, const builtin::BuiltIn* problem,
                          const run::Limits& limits);

}  // namespace clove::cli
