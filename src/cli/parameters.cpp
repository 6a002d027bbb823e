#include "cli/parameters.hpp"

#include "cli/terminal.hpp"
#include "os/threads.hpp"

namespace clove::cli {

Parameter problem_parameter(Purpose purpose) {
  return {"PROBLEM",
          "",
          problems_for(purpose),
          true,
          builtin::problem_names(),
          purpose != Purpose::solve};
}

Parameter optional_problem_parameter(Purpose purpose) {
  Parameter problem = problem_parameter(purpose);
  problem.help += " (default: the solution's folder)";
  problem.required = false;
  problem.is_folder_of_next = true;
  return problem;
}

Parameter solution_parameter() {
  return file_parameter(
      "SOLUTION", "a source file, an executable, or a folder or archive that holds one program");
}

Parameter file_parameter(const std::string& name, const std::string& help) {
  return {name, name.starts_with("--") ? "FILE" : "", help, !name.starts_with("--"), {}, true};
}

Parameter optional_input_parameter() {
  return {"INPUT", "", "a file; standard input if absent or -", false, {}, true};
}

Parameter jobs_parameter() { return {"--jobs", "N", "runs at once (default: all cores)"}; }

Parameter json_parameter() { return {"--json", "", "print one JSON object"}; }

Parameter no_sandbox_parameter() {
  return {"--no-sandbox", "", "let programs do all that you may"};
}

std::vector<Parameter> with_options_for(load::Option::Use use, std::vector<Parameter> first) {
  for (const load::Option& option : load::all_options()) {
    if (!option.serves(use)) continue;
    first.push_back({.name = fmt::format("--{}", option.name),
                     .value_name = std::string(option.value_name),
                     .help = std::string(option.help),
                     .takes_file = option.names_file(),
                     .repeats = option.repeats()});
  }
  first.push_back(no_sandbox_parameter());
  return first;
}

load::GivenOptions given_options(const Arguments& arguments) {
  load::GivenOptions given;
  for (const load::Option& option : load::all_options()) {
    for (const std::string& value : arguments.texts(fmt::format("--{}", option.name)))
      given.emplace_back(&option, value);
  }
  return given;
}

int jobs_of(const Arguments& arguments) {
  return static_cast<int>(arguments.integer("--jobs", 1, 256).value_or(os::usable_cores()));
}

text::Stream input_stream(const Arguments& arguments) {
  return os::open_stream(arguments.text("INPUT", "-"));
}

const builtin::BuiltIn& builtin_of(const Arguments& arguments) {
  return load::open_builtin(arguments.text("PROBLEM"));
}

judge::Problem problem_of(const Arguments& arguments, Purpose purpose, const load::Extras& extras) {
  return load::open_problem(arguments.text("PROBLEM"), purpose, given_options(arguments),
                            jobs_of(arguments), terminal(), extras);
}

}  // namespace clove::cli
