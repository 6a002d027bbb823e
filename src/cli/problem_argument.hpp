// What the PROBLEM and INPUT arguments stand for.
#pragma once

#include "cli/command.hpp"
#include "problems/problem.hpp"

namespace clove::cli {

// `alternatives` words what else than a built-in problem may be given, such as "a .shape file".
Parameter problem_parameter(const std::string& alternatives = "");
Parameter file_parameter(const std::string& name, const std::string& help);
Parameter optional_input_parameter();

[[noreturn]] void refuse_problem(const std::string& name, const std::string& alternatives = "");

const problems::Problem& built_in_problem(const Arguments& arguments);

// INPUT, or standard input.
text::Stream input_stream(const Arguments& arguments);

}  // namespace clove::cli
