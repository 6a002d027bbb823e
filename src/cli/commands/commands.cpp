#include "cli/commands/commands.hpp"

namespace clove::cli {

const std::vector<const Command*>& all_commands() {
  static const std::vector<const Command*> commands{
      &list_command,     &show_command,   &solve_command,  &source_command,  &validate_command,
      &check_command,    &gen_command,    &guess_command,  &receive_command, &explain_command,
      &allocate_command, &run_command,    &judge_command,  &grade_command,   &stress_command,
      &shrink_command,   &export_command, &verify_command, &docs_command,
  };
  return commands;
}

}  // namespace clove::cli
