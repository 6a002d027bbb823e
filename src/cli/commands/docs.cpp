#include "cli/commands/commands.hpp"
#include "cli/completion.hpp"
#include "cli/man_page.hpp"
#include "cli/terminal.hpp"

namespace clove::cli {
namespace {

Details describe_docs() {
  return {{{"KIND", "", "man, bash or zsh", true, {"man", "bash", "zsh"}}},
          {"source <(clove docs bash)", "clove docs man | man -l -"}};
}

ExitCode run_docs(const Arguments& arguments) {
  const std::string kind = arguments.one_of("KIND", {"man", "bash", "zsh"});
  print(kind == "man" ? manual_page() : kind == "bash" ? bash_completion() : zsh_completion());
  return done;
}

}  // namespace

const Command docs_command{"docs", "print the manual page, or completion for a shell",
                           describe_docs, run_docs};

}  // namespace clove::cli
