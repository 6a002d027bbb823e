// The parameters that several commands share, and what their values stand for.
#pragma once

#include "cli/command.hpp"
#include "load/open_problem.hpp"

namespace clove::cli {

using load::Purpose;

Parameter problem_parameter(Purpose purpose = Purpose::solve);
// It may be left out, and is then the folder of SOLUTION.
Parameter optional_problem_parameter(Purpose purpose);
Parameter solution_parameter();
Parameter file_parameter(const std::string& name, const std::string& help);
Parameter optional_input_parameter();
Parameter jobs_parameter();
Parameter json_parameter();
Parameter no_sandbox_parameter();

// `first`, then the options that describe a problem, as far as they matter to that use, and
// --no-sandbox.
std::vector<Parameter> with_options_for(load::Option::Use use, std::vector<Parameter> first);

load::GivenOptions given_options(const Arguments& arguments);
int jobs_of(const Arguments& arguments);
// INPUT, or standard input.
text::Stream input_stream(const Arguments& arguments);

const builtin::BuiltIn& builtin_of(const Arguments& arguments);
judge::Problem problem_of(const Arguments& arguments, Purpose purpose,
                          const load::Extras& extras = {});

}  // namespace clove::cli
