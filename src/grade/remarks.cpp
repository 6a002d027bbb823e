#include "grade/remarks.hpp"

#include <algorithm>
#include <cctype>

#include "stress/causes/crash_reports.hpp"
#include "text/split.hpp"

namespace clove::grade {
namespace {

std::string without_spaces(std::string text) {
  std::erase_if(text, text::is_space);
  return text;
}

// The first prompt, if the output is the answer once its prompts are left out. A prompt has a
// letter, and ends in one of : ? > on the line where it starts.
std::optional<std::string_view> only_prompts_in(std::string_view output, std::string_view answer,
                                                const judge::Comparison& comparison) {
  const std::vector<std::string> expected = text::words_of(answer);
  std::optional<std::string_view> first;
  std::size_t matched = 0;
  for (std::string_view rest = text::trimmed(output); !rest.empty(); rest = text::trimmed(rest)) {
    const std::string_view word = rest.substr(0, rest.find_first_of(" \t\r\n"));
    if (matched < expected.size() &&
        !judge::first_difference(word, expected[matched], comparison)) {
      ++matched;
      rest.remove_prefix(word.size());
      continue;
    }
    const std::string_view prompt = rest.substr(0, rest.find_first_of(":?>\n") + 1);
    const bool has_letter = std::ranges::any_of(
        prompt, [](unsigned char byte) { return std::isalpha(byte) != 0 || byte >= 0x80; });
    if (!has_letter || prompt.ends_with('\n')) return std::nullopt;
    if (!first) first = prompt;
    rest.remove_prefix(prompt.size());
  }
  return matched == expected.size() ? first : std::nullopt;
}

}  // namespace

std::string remark_on(const judge::Rules& rules, const judge::Case& test,
                      const judge::Outcome& outcome, const Path& source) {
  const std::string& output = outcome.run.output;
  if (outcome.verdict == judge::Verdict::RTE) {
    const std::optional<stress::Cause> cause = stress::cause_in(outcome.run.errors, source);
    return cause ? cause->message : "";
  }
  if (!test.answer || rules.checker || rules.interactor) return {};
  judge::Comparison comparison = rules.comparison;
  if (outcome.verdict == judge::Verdict::AC && comparison.by == judge::CompareBy::tokens) {
    comparison.by = judge::CompareBy::lines;
    return judge::first_difference(output, *test.answer, comparison) ? "the layout differs" : "";
  }
  if (outcome.verdict != judge::Verdict::WA) return {};
  if (without_spaces(output) == without_spaces(*test.answer)) return "only the layout differs";
  comparison.by = judge::CompareBy::tokens;
  const std::optional<std::string_view> prompt = only_prompts_in(output, *test.answer, comparison);
  return prompt ? "only a prompt differs, such as " + text::in_quotes(*prompt) : "";
}

}  // namespace clove::grade
