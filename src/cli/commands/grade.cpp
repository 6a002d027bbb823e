#include "cli/commands/commands.hpp"
#include "cli/parameters.hpp"
#include "cli/reports/feedback_report.hpp"
#include "cli/reports/grade_report.hpp"
#include "cli/terminal.hpp"
#include "os/interrupt.hpp"
#include "os/whole_folder.hpp"

namespace clove::cli {
namespace {

Details describe_grade() {
  Parameter submissions = file_parameter(
      "SUBMISSION", "a source file, a folder or archive that holds one program, or a whole class");
  submissions.repeats = true;
  return {
      with_options_for(
          load::Option::Use::searching,
          {problem_parameter(Purpose::grade),
           submissions,
           {"--format",
            "FORMAT",
            "text (the default), csv or json",
            false,
            {"text", "csv", "json"}},
           {"--search", "", "also look for inputs that defeat those who pass the tests"},
           {"--cases", "N", "search N cases (default: 20000)"},
           {"--seconds", "S", "search each program for S seconds (default: 2)"},
           {"--keep", "", "add what the search finds to the problem's tests"},
           {"--file", "GLOB", "which of a student's files is this exercise"},
           {"--feedback", "DIR", "a new folder, for a text file for each student", false, {}, true},
           {"--json", "", "the same as --format json"},
           jobs_parameter()}),
      {"clove grade examples/course/tests examples/course/handed_in/*",
       "clove grade tests moodle.zip --file 'ex1.*' --format csv --feedback pages"}};
}

ExitCode run_grade(const Arguments& arguments) {
  os::catch_interrupts();
  const std::string format = arguments.one_of(
      "--format", arguments.has("--json") ? std::vector<std::string>{"json"}
                                          : std::vector<std::string>{"text", "csv", "json"});
  grade::Request request{.submissions = arguments.texts("SUBMISSION"),
                         .file_pattern = arguments.text("--file"),
                         .wants_examples = arguments.has("--feedback"),
                         .jobs = jobs_of(arguments)};
  if (arguments.has("--search")) {
    request.search = {arguments.integer("--cases", 1, UINT64_MAX),
                      arguments.real("--seconds", 0.001, 1e9), request.jobs,
                      arguments.has("--keep")};
  }
  for (const char* option : {"--cases", "--seconds", "--keep", "--reference", "--validator"}) {
    if (arguments.has(option) && !request.search)
      throw text::Error(fmt::format("{} needs --search", option));
  }
  if (request.wants_examples) os::refuse_taken_folder(arguments.text("--feedback"));
  const grade::Grades grades = grade::grade_all(
      problem_of(arguments, request.search ? Purpose::grade_and_search : Purpose::grade), request,
      terminal());
  if (format == "text") print_grades(grades);
  if (format == "csv") print_grades_as_csv(grades);
  if (format == "json") print_grades_as_json(grades);
  if (request.wants_examples && !os::interrupted())
    os::write_new_folder(feedback_pages(grades), arguments.text("--feedback"));
  return done;
}

}  // namespace

const Command grade_command{"grade", "judge many submissions, a row each", describe_grade,
                            run_grade};

}  // namespace clove::cli
