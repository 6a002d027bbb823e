// A file that the user asks for with an option such as --save.
#pragma once

#include "cli/command.hpp"
#include "os/files.hpp"

namespace clove::cli {

// Refuses, before any work is done, a file that cannot be written, or that the command reads: by
// one of the `inputs` parameters, as standard input, or as one of `also_read`.
void check_output_file(const Arguments& arguments, const std::string& option,
                       const std::vector<std::string>& inputs,
                       const std::vector<Path>& also_read = {});

}  // namespace clove::cli
