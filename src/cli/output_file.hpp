// A file that the user asks for with an option such as --save.
#pragma once

#include "cli/command.hpp"

namespace clove::cli {

// Refuses, before any work is done, a file that cannot be written or that one of the `inputs`
// parameters names, or standard input comes from.
void check_output_file(const Arguments& arguments, const std::string& option,
                       const std::vector<std::string>& inputs);

}  // namespace clove::cli
