#include "cli/reports/stress_report.hpp"

#include <nlohmann/json.hpp>

#include "cli/output_file.hpp"
#include "cli/parameters.hpp"
#include "cli/reports/cause_report.hpp"
#include "cli/reports/coverage_report.hpp"
#include "cli/reports/failure_report.hpp"
#include "cli/reports/json.hpp"
#include "cli/terminal.hpp"
#include "os/interrupt.hpp"
#include "run/command_line.hpp"
#include "text/split.hpp"

namespace clove::cli {
namespace {

using FindCauses = std::function<std::vector<stress::Cause>()>;

// Not in the user's folder, where nobody asked for it.
Path keep_somewhere(std::string_view input) {
  const building::Key key = building::Key().add("failing input").add(input);
  const std::optional<Path> entry = building::cache::make(key, [input](const Path& folder) {
    os::write_file(folder / "failing.in", input);
    return true;
  });
  if (entry) return *entry / "failing.in";
  Path file =
      std::filesystem::temp_directory_path() / fmt::format("clove-failing-{}.in", key.text());
  os::write_file(file, input);
  return file;
}

// A command to paste, with those of the user's options that matter to it.
std::string command_for(load::Option::Use use, std::vector<std::string> words,
                        const Arguments& arguments) {
  for (std::string& operand : words) {
    if (operand.starts_with('-')) operand.insert(0, "./");
  }
  for (const auto& [option, value] : given_options(arguments)) {
    if (option->use > use) continue;
    words.push_back(fmt::format("--{}", option->name));
    if (!option->value_name.empty()) words.push_back(value);
  }
  return "clove " + run::quoted_command(words);
}

// What follows the verdict of a search.
std::string extent_of(const stress::SearchResult& search) {
  std::string words =
      fmt::format("{} {} ({}", search.failure ? " after" : ": no failing input in",
                  text::counted(search.cases, "case"), run::seconds_text(search.seconds));
  if (search.skipped > 0)
    words += fmt::format("; {} skipped, as the reference ran out of time", search.skipped);
  if (!search.failure && os::interrupted()) words += "; interrupted";
  words += ')';
  if (search.failure && !search.failure->test.empty())
    words += ", on the test " + text::printable(search.failure->test);
  if (const std::optional<std::uint64_t> all = search.coverage.all_inputs) {
    words += all == 1 ? ": the only input checked"
                      : fmt::format(": all {} inputs checked", fmt::group_digits(*all));
  }
  return words + '.';
}

// The seed repeats a search unless the clock has steered it. Then only the input repeats the
// failure.
void print_commands(const Arguments& arguments, const judge::Problem& problem,
                    const stress::Report& report, std::optional<std::uint64_t> seed) {
  const stress::SearchResult& search = report.search;
  const std::string& input = search.failure->trial.test.input;
  const std::string solution = arguments.text("SOLUTION");
  const bool needs_input = search.steered_by_clock && !problem.inputs.generator;
  if (seed && !needs_input) {
    print(fmt::format("To find it again: {} --seed {} --cases {}{}\n",
                      command_for(load::Option::Use::searching,
                                  {"stress", arguments.text("PROBLEM"), solution}, arguments),
                      *seed, search.tried(),
                      arguments.has("--size") ? " --size " + arguments.text("--size") : ""));
  }
  if (!arguments.has("--save") && fits_on_screen(input) && !needs_input) return;
  const Path saved =
      arguments.has("--save") ? Path(arguments.text("--save")) : keep_somewhere(input);
  if (needs_input && !search.failure->without_reference) {
    print(fmt::format(
        "To find it again: {}\n",
        command_for(load::Option::Use::searching,
                    {"shrink", arguments.text("PROBLEM"), solution, saved}, arguments)));
  }
  print(fmt::format("The input is saved. To run it: {}{}\n",
                    command_for(load::Option::Use::running, {"run", solution, saved}, arguments),
                    report.shrinking && report.shrinking->is_sanitized ? " --sanitize" : ""));
}

std::string headline_of(const stress::Report& report, const Arguments& arguments) {
  const std::optional<stress::Failure>& failure = report.search.failure;
  std::string line = styled(failure ? failure->trial.outcome.verdict : judge::Verdict::AC);
  if (arguments.has("INPUT")) {
    const std::string name = arguments.text("INPUT");
    line += fmt::format(" on {}.", name == "-" ? "stdin" : text::printable(name));
    if (!failure) line += " The solution does not fail, so there is nothing to shrink.";
  } else {
    line += extent_of(report.search);
  }
  return line + shrinking_sentence(report) + '\n';
}

// The causes may take a build, so the input is printed before they are looked for.
void print_failure(const Arguments& arguments, const judge::Problem& problem,
                   const stress::Report& report, const FindCauses& find_causes,
                   std::optional<std::uint64_t> seed) {
  const stress::SearchResult& search = report.search;
  const judge::Case& test = search.failure->trial.test;
  const std::string solution = arguments.text("SOLUTION");
  print(found_failure_sections(problem, report, solution));
  if (search.failure->without_reference)
    print("The reference was not run, as it is too slow for an input this long.\n");
  print(cause_sections(find_causes(), solution) + guessed_shape_section(problem));
  if (problem.oracle.explain) {
    print(fmt::format("\n{}\n{}", styled(Style::heading, "why the expected answer is right"),
                      text::indented(problem.oracle.explain(test.input), "  ")));
  }
  print("\n");
  if (problem.inputs.generator) {
    print(
        "A generator's input cannot be shrunk; this is the shortest seen. Describe it in a shape\n"
        "(`clove show shapes`), and `clove shrink` will cut it down.\n");
  }
  print_commands(arguments, problem, report, seed);
}

Json json_of(const stress::SearchResult& search, std::uint64_t seed, bool answers_compared) {
  Json json{{"verdict", "AC"},
            {"cases", search.cases},
            {"skipped", search.skipped},
            {"dropped", search.coverage.dropped()},
            {"exhaustive", search.coverage.all_inputs.has_value()},
            {"seconds", json_seconds(search.seconds)},
            {"seed", seed},
            {"answers_compared", answers_compared}};
  if (!search.failure) return json;
  const judge::Case& test = search.failure->trial.test;
  const judge::Outcome& outcome = search.failure->trial.outcome;
  json["verdict"] = name_of(outcome.verdict);
  json["input"] = test.input;
  if (test.answer) json["expected"] = *test.answer;
  // An output that is past its limit is of no use whole.
  json["output"] =
      text::shortened(outcome.run.output, outcome.verdict == judge::Verdict::OLE ? 4096 : SIZE_MAX);
  json["message"] = outcome.reason;
  json["stderr"] = outcome.run.errors;
  json["repeats"] = search.failure->repeats;
  return json;
}

void report_compile_error(const Arguments& arguments, std::uint64_t seed, const std::string& log) {
  if (!arguments.has("--json")) return print_compile_error(log);
  Json json = json_of({}, seed, false);
  json["verdict"] = "CE";
  json["message"] = log;
  print_json(std::move(json));
}

}  // namespace

std::vector<Parameter> with_stress_options(std::vector<Parameter> first) {
  first.insert(first.end(), {file_parameter("--save", "write the failing input there"),
                             {"--no-causes", "", "skip the experiments that look for a cause"},
                             jobs_parameter(),
                             json_parameter()});
  return with_options_for(load::Option::Use::searching, std::move(first));
}

ExitCode report_on(const Arguments& arguments, const judge::Problem& problem,
                   std::optional<std::uint64_t> seed, const StressWork& work) {
  std::vector<std::string> inputs{"SOLUTION", "INPUT", "--reference", "--checker"};
  if (!problem.origin.is_built_in) inputs.emplace_back("PROBLEM");
  check_output_file(arguments, "--save", inputs, problem.origin.files_read);
  judge::Solution solution;
  try {
    solution = solution_of(arguments, problem);
  } catch (const building::CompileError& error) {
    report_compile_error(arguments, seed.value_or(0), error.log);
    return verdict_against;
  }

  std::optional<stress::Investigation> investigation;
  if (!arguments.has("--no-causes")) investigation.emplace(problem, solution, terminal());
  const stress::Report report = work(solution, investigation ? &*investigation : nullptr);
  const std::optional<stress::Failure>& failure = report.search.failure;
  const FindCauses find_causes = [&] {
    return failure && investigation ? investigation->find_causes(*failure) : report.warnings;
  };
  if (failure && arguments.has("--save"))
    os::write_file(arguments.text("--save"), failure->trial.test.input);
  const char* const caveat = problem.checks_new_answers()
                                 ? ""
                                 : "Answers were not compared, since there is no --reference: only "
                                   "crashes and limits count.\n";
  if (arguments.has("--json")) {
    print_note(caveat);
    Json json = json_of(report.search, seed.value_or(0), problem.checks_new_answers());
    if (report.shrinking && report.shrinking->is_sanitized) json["sanitized"] = true;
    if (problem.inputs.is_guessed()) json["guessed_shape"] = problem.inputs.shape;
    json["causes"] = causes_json(find_causes());
    if (os::interrupted()) json["interrupted"] = true;
    print_json(std::move(json));
  } else {
    print(headline_of(report, arguments) + caveat);
    if (failure) print_failure(arguments, problem, report, find_causes, seed);
    if (!failure && seed)
      print(coverage_lines(problem, report) +
            cause_sections(report.warnings, arguments.text("SOLUTION")));
  }
  return failure ? verdict_against : done;
}

}  // namespace clove::cli
