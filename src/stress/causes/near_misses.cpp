#include <algorithm>

#include "run/command_line.hpp"
#include "stress/causes/experiments.hpp"
#include "text/split.hpp"

namespace clove::stress {
namespace {

// The least of the usual tolerances that accepts the output. Integers must still be exact.
std::optional<std::string_view> tolerance_for(std::string_view output, std::string_view answer,
                                              judge::Comparison comparison) {
  bool is_loose = false;
  comparison.on_loose_integer = [&is_loose](auto, auto) { is_loose = true; };
  for (const auto& [tolerance, typed] : {std::pair(1e-9, "1e-9"), {1e-6, "1e-6"}, {1e-4, "1e-4"}}) {
    comparison.absolute_tolerance = comparison.relative_tolerance = tolerance;
    if (!judge::first_difference(output, answer, comparison) && !is_loose) return typed;
  }
  return std::nullopt;
}

std::vector<std::string> sorted_words(std::string_view text) {
  std::vector<std::string> words = text::words_of(text);
  std::ranges::sort(words);
  return words;
}

std::string without_spaces(std::string text) {
  std::erase_if(text, text::is_space);
  return text;
}

// No name at all, and then the usual partners of an output file.
std::vector<std::string> input_files_beside(const Path& output) {
  const std::string stem = output.stem();
  return {"",
          stem + ".in",
          stem + ".inp",
          stem + ".INP",
          stem + ".IN",
          text::replaced(text::replaced(output.string(), "out", "in"), "OUT", "IN")};
}

}  // namespace

std::optional<Cause> try_other_comparisons(const Problem& problem, const Trial& trial) {
  // A built-in problem's own rules are known, and a checker's cannot be varied.
  if (trial.outcome.verdict != Verdict::WA || !trial.test.answer || problem.rules.checker ||
      problem.rules.interactor || problem.oracle.solve)
    return std::nullopt;
  const std::string& output = trial.outcome.run.output;
  const std::string& answer = *trial.test.answer;
  judge::Comparison any_case = problem.rules.comparison;
  any_case.case_sensitive = false;
  any_case.on_loose_integer = nullptr;
  if (!judge::first_difference(output, answer, any_case)) {
    return Cause{Cause::Kind::output_format,
                 "the output differs only in letter case; if any is allowed, give --ignore-case"};
  }
  if (const auto tolerance = tolerance_for(output, answer, problem.rules.comparison)) {
    return Cause{Cause::Kind::output_format,
                 fmt::format("the numbers differ only in precision; if that much is allowed, give "
                             "--tolerance {}",
                             *tolerance)};
  }
  if (without_spaces(output) == without_spaces(answer)) {
    return Cause{Cause::Kind::output_format,
                 "the output differs only in where its spaces and line ends are"};
  }
  if (sorted_words(output) == sorted_words(answer)) {
    return Cause{Cause::Kind::several_answers,
                 "the output has the expected words in another order; if several answers are "
                 "right, give a --checker"};
  }
  return std::nullopt;
}

std::optional<Cause> try_written_files(const Problem& problem, const Solution& solution,
                                       const Trial& trial) {
  const std::vector<std::string>& written = trial.outcome.run.written_files;
  if (!trial.test.answer || problem.rules.interactor || written.size() > 3) return std::nullopt;
  for (const std::string& output : written) {
    for (const std::string& input : input_files_beside(output)) {
      if (input == output) continue;
      Solution with_files = solution;
      with_files.program.output_file = output;
      run::Words options{"--output-file", output};
      if (!input.empty()) {
        with_files.program.input_file = input;
        options.insert(options.begin(), {"--input-file", input});
      }
      const judge::Outcome outcome =
          judge::CaseRunner(problem.rules, with_files).run_case(trial.test);
      if (outcome.run.timed_out()) break;
      if (outcome.failed()) continue;
      return Cause{Cause::Kind::output_file,
                   text::printable(fmt::format("the right answer goes to the file {}; give {}",
                                               output, run::quoted_command(options)))};
    }
  }
  return std::nullopt;
}

}  // namespace clove::stress
