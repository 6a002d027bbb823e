#include "cli/commands/commands.hpp"
#include "cli/output_file.hpp"
#include "cli/parameters.hpp"
#include "cli/terminal.hpp"

namespace clove::cli {
namespace {

Details describe_explain() {
  return {{problem_parameter(), optional_input_parameter(),
           file_parameter("--html", "also write a page with pictures")},
          {"clove explain booths examples/booths/1.in",
           "clove explain gratitude examples/gratitude/3.in --html why.html"}};
}

ExitCode run_explain(const Arguments& arguments) {
  const builtin::BuiltIn& problem = builtin_of(arguments);
  check_output_file(arguments, "--html", {"INPUT"});
  const page::Document document = problem.explain(input_stream(arguments), 100);
  if (arguments.has("--html")) os::write_file(arguments.text("--html"), page::html_of(document));
  print(page::text_of(document));
  return done;
}

}  // namespace

const Command explain_command{"explain", "say why an answer is what it is", describe_explain,
                              run_explain};

}  // namespace clove::cli
