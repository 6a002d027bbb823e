#include "stress/causes/near_misses.hpp"

#include <algorithm>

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

// The --compare that accepts the output, where the answer has the form that it is meant for. The
// first line of any output with several tests is often right, and most have no word yes at all.
std::optional<judge::CompareBy> looser_comparison_for(std::string_view output,
                                                      std::string_view answer,
                                                      judge::Comparison comparison) {
  const auto accepts = [&](judge::CompareBy by) {
    comparison.by = by;
    return !judge::first_difference(output, answer, comparison);
  };
  if (accepts(judge::CompareBy::any_order)) return comparison.by;
  // These two are for a verdict or a best value, with one way to reach it below.
  const std::vector<std::string_view> lines = text::lines_of(text::trimmed(answer));
  if (lines.size() < 2 || text::words_of(lines[0]).size() != 1) return std::nullopt;
  if (text::lower_case(text::trimmed(lines[0])) == "yes")
    return accepts(judge::CompareBy::yes_no) ? std::optional(comparison.by) : std::nullopt;
  if (text::words_of(lines[1]).size() > 1 && accepts(judge::CompareBy::first_line))
    return comparison.by;
  return std::nullopt;
}

Cause in_the_format(std::string message) {
  return {.kind = "output-format", .message = std::move(message), .explains_all = true};
}

}  // namespace

// A built-in problem's own rules are known, and a checker's cannot be varied.
bool compares_tokens(const Problem& problem, const Trial& trial) {
  return trial.outcome.verdict == Verdict::WA && trial.test.answer && !problem.rules.checker &&
         !problem.rules.interactor && !problem.origin.is_built_in;
}

std::optional<Cause> near_miss_in(const Problem& problem, const Trial& trial) {
  if (!compares_tokens(problem, trial)) return std::nullopt;
  const std::string& output = trial.outcome.run.output;
  const std::string& answer = *trial.test.answer;
  judge::Comparison any_case = problem.rules.comparison;
  any_case.case_sensitive = false;
  any_case.on_loose_integer = nullptr;
  if (!judge::first_difference(output, answer, any_case)) {
    return in_the_format(
        "the output differs only in letter case; if any is allowed, give --ignore-case");
  }
  if (const auto tolerance = tolerance_for(output, answer, problem.rules.comparison)) {
    return in_the_format(
        fmt::format("the numbers differ only in precision; if that much is allowed, give "
                    "--tolerance {}",
                    *tolerance));
  }
  judge::Comparison by_tokens = problem.rules.comparison;
  by_tokens.by = judge::CompareBy::tokens;
  if (problem.rules.comparison.by != by_tokens.by &&
      !judge::first_difference(output, answer, by_tokens)) {
    return in_the_format(
        "the output differs only in its spaces and line ends; if any are allowed, give --compare "
        "tokens");
  }
  if (without_spaces(output) == without_spaces(answer)) {
    return in_the_format("the output differs only in where its spaces and line ends are");
  }
  if (const auto by = looser_comparison_for(output, answer, by_tokens)) {
    return Cause{
        "several-answers",
        fmt::format("the output passes under --compare {}; if several answers are right, give "
                    "that, or a --checker to check the rest",
                    judge::compare_names.at(static_cast<std::size_t>(*by)))};
  }
  if (sorted_words(output) == sorted_words(answer)) {
    return Cause{"several-answers",
                 "the output has the expected words in another order; if several answers are "
                 "right, give a --checker"};
  }
  return std::nullopt;
}

std::vector<Cause> try_other_comparisons(const Evidence& evidence) {
  const std::optional<Cause> cause = near_miss_in(evidence.matchup.problem, evidence.failure.trial);
  return cause ? std::vector{*cause} : std::vector<Cause>();
}

}  // namespace clove::stress
