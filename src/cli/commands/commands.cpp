#include "cli/commands/commands.hpp"

namespace clove::cli {

const std::vector<CommandGroup>& command_groups() {
  static const std::vector<CommandGroup> groups{
      {"Solve booths, mountain and gratitude",
       {&list_command, &show_command, &solve_command, &source_command, &check_command,
        &explain_command, &allocate_command}},
      {"Find out why a solution is wrong",
       {&import_command, &receive_command, &run_command, &judge_command, &stress_command,
        &shrink_command}},
      {"Describe and make inputs", {&guess_command, &gen_command, &validate_command}},
      {"Set a problem, or grade a class", {&export_command, &verify_command, &grade_command}},
      {"Set up", {&docs_command}},
  };
  return groups;
}

std::vector<const Command*> all_commands() {
  std::vector<const Command*> commands;
  for (const CommandGroup& group : command_groups())
    commands.insert(commands.end(), group.commands.begin(), group.commands.end());
  return commands;
}

}  // namespace clove::cli
