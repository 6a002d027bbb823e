#include "cli/commands/commands.hpp"
#include "cli/parameters.hpp"
#include "cli/reports/grade_report.hpp"
#include "cli/terminal.hpp"
#include "os/interrupt.hpp"

namespace clove::cli {
namespace {

Details describe_grade() {
  Parameter submissions =
      file_parameter("SUBMISSION", "a source file, or a folder or zip that holds one program");
  submissions.repeats = true;
  return {with_options_for(load::Option::Use::judging, {problem_parameter(Purpose::grade),
                                                        submissions,
                                                        {"--format",
                                                         "FORMAT",
                                                         "text (the default), csv or json",
                                                         false,
                                                         {"text", "csv", "json"}},
                                                        {"--json", "", "the same as --format json"},
                                                        jobs_parameter()}),
          {"clove grade examples/course/tests examples/course/handed_in/*",
           "clove grade booths.zip handed_in/* --format csv"}};
}

ExitCode run_grade(const Arguments& arguments) {
  os::catch_interrupts();
  const std::string format = arguments.one_of(
      "--format", arguments.has("--json") ? std::vector<std::string>{"json"}
                                          : std::vector<std::string>{"text", "csv", "json"});
  const judge::Problem problem = problem_of(arguments, Purpose::grade);
  const std::vector<grade::Row> rows =
      grade::grade_all(problem, arguments.texts("SUBMISSION"), jobs_of(arguments), terminal());
  if (format == "text") print_grades(rows, problem.tests.size());
  if (format == "csv") print_grades_as_csv(rows, problem.tests.size());
  if (format == "json") print_grades_as_json(rows, problem.tests.size());
  return done;
}

}  // namespace

const Command grade_command{"grade", "judge many submissions, a row each", describe_grade,
                            run_grade};

}  // namespace clove::cli
