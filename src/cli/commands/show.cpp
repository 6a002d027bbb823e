#include "builtin/statement.hpp"
#include "cli/commands/commands.hpp"
#include "cli/problem_argument.hpp"
#include "cli/terminal.hpp"
#include "text/embedded.hpp"

namespace clove::cli {
namespace {

Details describe_show() {
  Parameter topic = problem_parameter("shapes, for the language that describes inputs");
  topic.words.emplace_back("shapes");
  topic.takes_file = false;
  return {{topic}, {"clove show booths", "clove show shapes"}};
}

ExitCode run_show(const Arguments& arguments) {
  const std::string topic = arguments.text("PROBLEM");
  if (topic == "shapes" || topic == "shape") {
    print(text::embedded("docs/shapes.md"));
  } else {
    print(builtin::plain_statement(built_in_problem(arguments)));
  }
  return done;
}

}  // namespace

const Command show_command{"show", "print a problem's statement, limits and samples", describe_show,
                           run_show};

}  // namespace clove::cli
