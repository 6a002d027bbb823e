// Each is defined in the file of its name.
#pragma once

#include "cli/command.hpp"

namespace clove::cli {

extern const Command list_command;
extern const Command show_command;
extern const Command solve_command;
extern const Command source_command;
extern const Command validate_command;
extern const Command check_command;
extern const Command gen_command;
extern const Command guess_command;
extern const Command import_command;
extern const Command receive_command;
extern const Command explain_command;
extern const Command allocate_command;
extern const Command run_command;
extern const Command judge_command;
extern const Command grade_command;
extern const Command stress_command;
extern const Command shrink_command;
extern const Command export_command;
extern const Command verify_command;
extern const Command docs_command;

}  // namespace clove::cli
