#include "cli/commands/commands.hpp"
#include "cli/terminal.hpp"
#include "problems/problem.hpp"

namespace clove::cli {
namespace {

Details details() { return {{}, {"clove list"}}; }

ExitCode execute(const Arguments& /*arguments*/) {
  for (const problems::Problem* problem : problems::all_problems()) {
    std::string name(problem->facts().name);
    name.resize(std::max<std::size_t>(name.size(), 10), ' ');
    print(text::concat(name, ' ', problem->facts().summary, '\n'));
  }
  return done;
}

}  // namespace

const Command list_command{"list", "list the built-in problems", details, execute};

}  // namespace clove::cli
