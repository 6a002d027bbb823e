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
  if (without_spaces(output) == without_spaces(answer)) {
    return in_the_format("the output differs only in where its spaces and line ends are");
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
