#include "cli/reports/stress_report.hpp"

#include <nlohmann/json.hpp>

#include "cli/parameters.hpp"
#include "cli/reports/cause_report.hpp"
#include "cli/reports/coverage_report.hpp"
#include "cli/reports/doubts_report.hpp"
#include "cli/reports/failure_report.hpp"
#include "cli/reports/json.hpp"
#include "cli/terminal.hpp"
#include "os/interrupt.hpp"
#include "run/command_line.hpp"
#include "text/split.hpp"

namespace clove::cli {
namespace {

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
std::string extent_of(const stress::SearchResult& search, const judge::Inputs& inputs) {
  std::string words =
      fmt::format("{} {} ({}", search.failure ? " after" : ": no failing input in",
                  text::counted(search.cases, "case"), run::seconds_text(search.seconds));
  if (search.skipped > 0)
    words += fmt::format("; {} skipped, as the reference ran out of time", search.skipped);
  if (!search.failure && os::interrupted()) words += "; interrupted";
  words += ')';
  if (search.failure && !search.failure->test.empty())
    words += ", on the test " + text::printable(search.failure->test);
  if (search.failure && search.failure->is_replayed) words += ", on the last failure here";
  if (!search.failure && inputs.is_guessed()) words += ", of a guessed shape";
  if (const std::optional<std::uint64_t> all = search.stats.all_inputs) {
    words += all == 1 ? ": the only input checked"
                      : fmt::format(": all {} inputs checked", fmt::group_digits(*all));
  }
  return words + '.';
}

Json json_of(const stress::SearchResult& search, std::uint64_t seed, bool answers_compared) {
  Json json{{"verdict", "AC"},
            {"cases", search.cases},
            {"skipped", search.skipped},
            {"dropped", search.stats.dropped()},
            {"repeated", search.stats.repeated},
            {"exhaustive", search.stats.all_inputs.has_value()},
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

}  // namespace

void StressReport::print_build_log(const std::string& log) const {
  if (!arguments_.has("--json")) return print_compile_error(log);
  Json json = json_of({}, seed_.value_or(0), false);
  json["verdict"] = "CE";
  json["message"] = log;
  json["shape_source"] = name_of(problem_.inputs.shape_source);
  json["doubts"] = Json::array();
  print_json(std::move(json));
}

void StressReport::print_failure(const stress::StressResult& result) const {
  if (arguments_.has("--json")) return;
  print(headline(result) + caveat() +
        found_failure_sections(problem_, result, arguments_.text("SOLUTION")));
}

void StressReport::print_the_rest(const stress::StressResult& result,
                                  const SavedInput& saved) const {
  if (arguments_.has("--json")) {
    print_object(result, saved);
  } else if (result.search.failure) {
    print(after_a_failure(result, saved));
  } else if (seed_) {
    print(headline(result) + caveat() + coverage_lines(problem_, result) +
          cause_sections(result.causes, arguments_.text("SOLUTION")) +
          guess_sections(problem_.inputs, result));
  } else {
    print(headline(result) + caveat());
  }
  if (!saved.errors.empty()) print_note(text::printable(saved.errors, "\n") + '\n');
}

std::string StressReport::caveat() const {
  if (problem_.checks_new_answers()) return {};
  return "Answers were not compared, since there is no --reference: only crashes and limits "
         "count.\n";
}

std::string StressReport::headline(const stress::StressResult& result) const {
  const std::optional<stress::Failure>& failure = result.search.failure;
  std::string line = styled(failure ? failure->trial.outcome.verdict : judge::Verdict::AC);
  if (seed_) {
    line += extent_of(result.search, problem_.inputs);
  } else {
    const std::string name = arguments_.text("INPUT");
    line += fmt::format(" on {}.", name == "-" ? "stdin" : text::printable(name));
    if (!failure) line += " The solution does not fail, so there is nothing to shrink.";
  }
  return line + shrinking_sentence(result) + '\n';
}

std::string StressReport::after_a_failure(const stress::StressResult& result,
                                          const SavedInput& saved) const {
  const std::string& input = result.search.failure->trial.test.input;
  std::string page = cause_sections(result.causes, arguments_.text("SOLUTION")) +
                     guess_sections(problem_.inputs, result);
  if (problem_.oracle.explain) {
    page += fmt::format("\n{}\n{}", styled(Style::heading, "why the expected answer is right"),
                        text::indented(problem_.oracle.explain(input), "  "));
  }
  if (saved.file.empty() && !fits_on_screen(input)) {
    page += fmt::format("\n{}\n{}", styled(Style::heading, "the whole input, as no file took it"),
                        text::printable(input, "\n\t"));
  }
  page += '\n';
  if (problem_.inputs.generator) {
    page +=
        "A generator's input cannot be shrunk; this is the shortest seen. Describe it in a shape\n"
        "(`clove show shapes`), and `clove shrink` will cut it down.\n";
  }
  return page + commands(result, saved);
}

std::string StressReport::commands(const stress::StressResult& result,
                                   const SavedInput& saved) const {
  using Use = load::Option::Use;
  const stress::SearchResult& search = result.search;
  const std::string problem = arguments_.text("PROBLEM");
  const std::string solution = arguments_.text("SOLUTION");
  const bool needs_the_file = repeats_only_from_a_file(problem_, search);
  std::string lines;
  if (seed_ && !needs_the_file) {
    lines += fmt::format("To find it again: {} --seed {} --cases {}{}\n",
                         command_for(Use::searching, {"stress", problem, solution}, arguments_),
                         *seed_, search.cases_to_repeat,
                         arguments_.has("--size") ? " --size " + arguments_.text("--size") : "");
  }
  if (!saved.kept.empty())
    lines += fmt::format("It is kept as the test {}.\n", text::printable(saved.kept.string()));
  if (saved.file.empty()) return lines;
  if (!saved.answer_file.empty()) {
    lines += fmt::format("Its name makes it a test of the folder, so its answer is in {}.\n",
                         text::printable(saved.answer_file.string()));
  }
  // A test that fails under a guess is shown as it is.
  const bool is_unshrunk_test = problem_.inputs.is_guessed() && !search.failure->test.empty();
  // `run` has no interactor.
  const bool is_interactive = problem_.rules.interactor.has_value();
  if ((needs_the_file || is_unshrunk_test || is_interactive) &&
      !search.failure->without_reference && !problem_.inputs.generator) {
    lines += fmt::format(
        "To {}: {}\n",
        is_unshrunk_test ? "shrink it"
        : needs_the_file ? "find it again"
                         : "try it again",
        command_for(Use::searching, {"shrink", problem, solution, saved.file}, arguments_));
  }
  if (is_interactive)
    return lines + fmt::format("The input is saved in {}.\n", text::printable(saved.file.string()));
  return lines +
         fmt::format("The input is saved. To run it: {}{}\n",
                     command_for(Use::running, {"run", solution, saved.file}, arguments_),
                     result.shrinking && result.shrinking->is_sanitized ? " --sanitize" : "");
}

void StressReport::print_object(const stress::StressResult& result, const SavedInput& saved) const {
  print_note(caveat() + repeats_note(result.search));
  Json json = json_of(result.search, seed_.value_or(0), problem_.checks_new_answers());
  if (result.shrinking && result.shrinking->is_sanitized) json["sanitized"] = true;
  json["shape_source"] = name_of(problem_.inputs.shape_source);
  if (problem_.inputs.is_guessed()) json["guessed_shape"] = result.guessed_shape;
  json["doubts"] = result.doubts;
  json["causes"] = causes_json(result.causes);
  if (result.shrinking && result.shrinking->other_failure) {
    const auto [verdict, bytes] = *result.shrinking->other_failure;
    json["other_failure"] = {{"verdict", name_of(verdict)}, {"input_bytes", bytes}};
  }
  if (!saved.kept.empty()) json["kept"] = saved.kept.string();
  if (os::interrupted()) json["interrupted"] = true;
  if (!saved.errors.empty()) json["error"] = saved.errors;
  print_json(std::move(json));
}

}  // namespace clove::cli
