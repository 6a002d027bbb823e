#include "judge/inner_test.hpp"

#include <algorithm>
#include <span>

#include "text/parse.hpp"
#include "text/split.hpp"
#include "text/strings.hpp"

namespace clove::judge {
namespace {

std::vector<std::string_view> filled_lines_of(std::string_view text) {
  std::vector<std::string_view> lines = text::lines_of(text);
  std::erase_if(lines, [](std::string_view line) { return text::trimmed(line).empty(); });
  return lines;
}

bool starts_an_answer(std::string_view line) {
  const std::string word = text::lower_case(text::words_of(line)[0]);
  return word == "yes" || word == "no" || word == "case";
}

// The test's lines, if those of all tests start with the same number of words.
std::string input_of(const InnerTest& inner, std::span<const std::string_view> lines) {
  const std::size_t each = lines.size() / inner.count;
  if (lines.size() % inner.count != 0) return {};
  for (std::size_t start = 0; start < lines.size(); start += each) {
    if (text::words_of(lines[start]).size() != text::words_of(lines[0]).size()) return {};
  }
  return fmt::format("{}\n", fmt::join(lines.subspan((inner.number - 1) * each, each), "\n"));
}

}  // namespace

std::optional<InnerTest> first_wrong_inner_test(const Case& test, std::string_view output,
                                                const Comparison& comparison) {
  const std::vector<std::string_view> input = filled_lines_of(test.input);
  if (!test.answer || input.empty() || comparison.by != CompareBy::tokens) return std::nullopt;
  const std::optional<long double> count = text::real_number(text::trimmed(input[0]));
  if (!count || *count < 2 || *count >= static_cast<long double>(input.size())) return std::nullopt;

  InnerTest inner{.count = static_cast<std::size_t>(*count)};
  const std::vector<std::string_view> answer = filled_lines_of(*test.answer);
  const bool has_a_line_each = answer.size() == inner.count;
  if (!has_a_line_each &&
      static_cast<std::size_t>(std::ranges::count_if(answer, starts_an_answer)) != inner.count)
    return std::nullopt;

  const std::vector<std::string> found = text::words_of(output);
  std::size_t at = 0;
  for (const std::string_view line : answer) {
    if (has_a_line_each || starts_an_answer(line) || inner.number == 0) ++inner.number;
    for (const std::string& word : text::words_of(line)) {
      if (at < found.size() && !first_difference(found[at++], word, comparison)) continue;
      if (inner.number > inner.count) return std::nullopt;
      inner.input = input_of(inner, std::span(input).subspan(1));
      return inner;
    }
  }
  return std::nullopt;
}

}  // namespace clove::judge
