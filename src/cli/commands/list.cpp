#include "builtin/builtin.hpp"
#include "cli/commands/commands.hpp"
#include "cli/terminal.hpp"

namespace clove::cli {
namespace {

Details describe_list() { return {{}, {"clove list"}}; }

ExitCode run_list(const Arguments& /*arguments*/) {
  for (const builtin::BuiltIn* problem : builtin::all_problems()) {
    std::string name(problem->facts().name);
    name.resize(std::max<std::size_t>(name.size(), 10), ' ');
    print(fmt::format("{} {}\n", name, problem->facts().summary));
  }
  return done;
}

}  // namespace

const Command list_command{"list", "list the built-in problems", describe_list, run_list};

}  // namespace clove::cli
