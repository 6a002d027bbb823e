// What the PROBLEM and INPUT arguments stand for.
#pragma once

#include <memory>

#include "builtin/builtin.hpp"
#include "cli/command.hpp"

namespace clove::cli {

// `alternatives` words what else than a built-in problem may be given, such as "a .shape file".
Parameter problem_parameter(const std::string& alternatives = "");
Parameter file_parameter(const std::string& name, const std::string& help);
Parameter optional_input_parameter();

[[noreturn]] void refuse_problem(const std::string& name, const std::string& alternatives = "");

const builtin::BuiltIn& built_in_problem(const Arguments& arguments);

// A built-in problem or a shape. Null if PROBLEM is another file and `or_other_file` allows that.
std::shared_ptr<const choice::InputSource> input_source(const Arguments& arguments,
                                                        bool or_other_file = false);

// INPUT, or standard input.
text::Stream input_stream(const Arguments& arguments);

}  // namespace clove::cli
