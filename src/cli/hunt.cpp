#include "cli/hunt.hpp"

#include "cli/failure_report.hpp"
#include "cli/output_file.hpp"
#include "cli/problem_argument.hpp"
#include "cli/terminal.hpp"
#include "run/command_line.hpp"
#include "text/split.hpp"

namespace clove::cli {
namespace {

// Not in the user's folder, where nobody asked for it.
Path keep_somewhere(std::string_view input) {
  const run::Key key = run::Key().add("failing input").add(input);
  const std::optional<Path> entry = run::cache::make(key, [input](const Path& folder) {
    os::write_file(folder / "failing.in", input);
    return true;
  });
  if (entry) return *entry / "failing.in";
  Path file =
      std::filesystem::temp_directory_path() / fmt::format("clove-failing-{}.in", key.text());
  os::write_file(file, input);
  return file;
}

void print_failure(const Arguments& arguments, const judge::Failure& failure) {
  const auto& [input, expected, outcome] = failure.trial;
  std::string page = '\n' + text_section("input", input);
  if (expected) page += text_section("expected", *expected);
  page += text_section("output", outcome.run.output);
  page += errors_section(outcome.run.errors, arguments.text("SOLUTION"));
  page += fmt::format("\n{}\n", outcome.reason);
  if (!failure.repeats) {
    page +=
        "The failure does not repeat: the same input also passed. Look for uninitialised values,\n"
        "randomness or timing; --sanitize may help.\n";
  }
  print(page);
}

std::string explanation_section(const builtin::BuiltIn* problem, std::string_view input) {
  if (problem == nullptr) return {};
  page::Document document = problem->explain({"input", text::source_of(input)}, 10);
  document.sections.resize(1);
  document.sections[0].heading.clear();
  return fmt::format("\n{}\n{}", styled(Style::heading, "why the expected answer is right"),
                     text::indented(page::text_of(document), "  "));
}

}  // namespace

std::vector<Parameter> with_hunt_options(std::vector<Parameter> first) {
  first.push_back({"--reference", "PROGRAM", "a solution that is right, if slow", false, {}, true});
  first.push_back(file_parameter("--save", "write the failing input there"));
  return with_judging_options(std::move(first));
}

std::optional<judge::Rules> rules_of(const Arguments& arguments, const builtin::BuiltIn* problem,
                                     std::uint64_t seed) {
  std::vector<std::string> inputs{"SOLUTION", "INPUT", "--reference", "--checker"};
  if (problem == nullptr) inputs.emplace_back("PROBLEM");
  check_output_file(arguments, "--save", inputs);

  judge::Rules rules{.solution = {}, .limits = limits_of(arguments, problem), .problem = problem};
  judge::Checker checker = checker_of(arguments, problem, rules.limits);
  if (problem != nullptr || arguments.has("--reference") || arguments.has("--checker"))
    rules.checker = std::move(checker);
  if (arguments.has("--reference"))
    rules.reference = build_helper(arguments, "--reference", "reference");
  try {
    rules.solution = build_solution(arguments);
  } catch (const run::CompileError& error) {
    if (arguments.has("--json"))
      print(json_of(StressReport{{}, seed, false, error.log}));
    else
      print_compile_error(error.log);
    return std::nullopt;
  }
  return rules;
}

std::string shrink_failure(judge::Failure& failure, const choice::InputSource& source,
                           const judge::Rules& rules) {
  if (!failure.repeats) return {};
  const std::size_t before = failure.trial.input.size();
  ProgressLine progress;
  const judge::Effort effort = judge::minimise(
      failure, source, rules, [&progress](const auto& line) { progress.update(line); });
  return fmt::format(" Shrunk from {} to {} bytes in {}{}", before, failure.trial.input.size(),
                     text::counted(effort.runs, "run"),
                     effort.finished ? "." : ", and stopped early.");
}

ExitCode report_hunt(const Arguments& arguments, const judge::Rules& rules,
                     const StressReport& report, const Story& story) {
  const std::optional<judge::Failure>& failure = report.search.failure;
  const ExitCode code = failure ? verdict_against : done;
  Path saved = arguments.text("--save");
  if (failure && !saved.empty()) os::write_file(saved, failure->trial.input);
  const char* const caveat = rules.checker ? ""
                                           : "Answers were not compared, since there is no "
                                             "--reference: only crashes and limits count.\n";
  if (arguments.has("--json")) {
    print_note(caveat);
    print(json_of(report));
    return code;
  }

  print(fmt::format("{}{}\n{}",
                    styled(failure ? failure->trial.outcome.verdict : judge::Verdict::AC),
                    story.opening, caveat));
  if (!failure) return code;
  print_failure(arguments, *failure);
  print(explanation_section(rules.problem, failure->trial.input));
  if (saved.empty() && !fits_on_screen(failure->trial.input))
    saved = keep_somewhere(failure->trial.input);
  print('\n' + story.closing);
  if (!saved.empty()) {
    print(fmt::format("The input is saved. To run it: {}\n",
                      command_with(arguments, "run", {arguments.text("SOLUTION"), saved},
                                   with_running_options({}))));
  }
  return code;
}

std::string command_with(const Arguments& arguments, const char* name,
                         const std::vector<std::string>& operands,
                         const std::vector<Parameter>& options) {
  std::vector<std::string> words{"clove", name};
  for (const std::string& operand : operands)
    words.push_back(operand.starts_with('-') ? "./" + operand : operand);
  for (const Parameter& option : options) {
    if (!option.is_option() || !arguments.has(option.name)) continue;
    words.push_back(option.name);
    if (!option.value_name.empty()) words.push_back(arguments.text(option.name));
  }
  return run::quoted_command(words);
}

}  // namespace clove::cli
