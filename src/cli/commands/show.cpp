#include "cli/commands/commands.hpp"
#include "cli/parameters.hpp"
#include "cli/terminal.hpp"
#include "text/embedded.hpp"
#include "text/split.hpp"

namespace clove::cli {
namespace {

Details describe_show() {
  Parameter topic = problem_parameter(Purpose::show);
  topic.help += "; or shapes, for the language that describes inputs";
  topic.words.emplace_back("shapes");
  return {{topic}, {"clove show booths", "clove show shapes"}};
}

std::string shown(std::string_view sample) {
  return text::indented(text::printable(text::shortened(sample, 2000), "\n\t"), "    ");
}

ExitCode run_show(const Arguments& arguments) {
  const std::string topic = arguments.text("PROBLEM");
  if (topic == "shapes" || topic == "shape") {
    print(text::embedded("docs/shapes.md"));
    return done;
  }
  const judge::Problem problem = problem_of(arguments, Purpose::show);
  print(fmt::format("{}\nThe time limit is {} s.\n",
                    text::printable(problem.origin.statement, "\n\t"),
                    problem.rules.limits.seconds));
  if (!problem.origin.url.empty()) print(text::printable(problem.origin.url) + '\n');
  int number = 0;
  for (const judge::Test& test : problem.samples()) {
    const judge::Case sample = test.load();
    print(fmt::format("\nSample input {0}\n{1}Sample output {0}\n{2}", ++number,
                      shown(sample.input), shown(sample.answer.value_or(""))));
  }
  return done;
}

}  // namespace

const Command show_command{"show", "print a problem's statement, limits and samples", describe_show,
                           run_show};

}  // namespace clove::cli
