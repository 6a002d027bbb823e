#include "judge/compare.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <cstdlib>
#include <tuple>

#include "text/parse.hpp"
#include "text/split.hpp"
#include "text/strings.hpp"

namespace clove::judge {
namespace {

class Tokens {
 public:
  explicit Tokens(std::string_view text) : text_(text) {}

  // Moves to the next token, which is empty at the end.
  void advance() {
    gap_start_ = start_ = end_;
    while (start_ < text_.size() && text::is_space(text_[start_])) ++start_;
    for (end_ = start_; end_ < text_.size() && !text::is_space(text_[end_]);) ++end_;
  }

  [[nodiscard]] std::string_view token() const { return text_.substr(start_, end_ - start_); }
  [[nodiscard]] std::string_view gap() const {
    return text_.substr(gap_start_, start_ - gap_start_);
  }
  [[nodiscard]] bool is_first() const { return gap_start_ == 0; }
  // Such as "line 2, token 1". The end of the text counts as a token after the last.
  [[nodiscard]] std::string place() const {
    const std::string_view before = text_.substr(0, token().empty() ? gap_start_ : start_);
    return fmt::format("line {}, token {}", 1 + std::ranges::count(before, '\n'),
                       1 + text::words_of(before.substr(before.rfind('\n') + 1)).size());
  }

  // Of a long token, the part from a little before byte `from`.
  [[nodiscard]] std::string described(std::size_t from) const {
    if (token().empty()) return "the end of the output";
    return from < 30 ? text::in_quotes(token())
                     : text::in_quotes(fmt::format("...{}", token().substr(from - 10)));
  }

  [[nodiscard]] std::string context() const {
    std::size_t from = start_ - std::min<std::size_t>(start_, 24);
    while (from > 0 && from < start_ && !text::is_space(text_[from - 1])) ++from;
    const std::string_view after = text_.substr(end_, text_.find('\n', end_) - end_);
    return text::printable(fmt::format("{}{}[{}]{}", from > 0 ? "... " : "",
                                       text_.substr(from, start_ - from),
                                       text::shortened(token(), 40), text::shortened(after, 24)));
  }

 private:
  std::string_view text_;
  std::size_t gap_start_ = 0;
  std::size_t start_ = 0;
  std::size_t end_ = 0;
};

bool is_integer(std::string_view token) { return token.find_first_of(".eE") == std::string::npos; }

// Decimals are not exact in binary, so an error of just the tolerance can come out a hair above it.
bool is_within(long double error, long double tolerance, long double right) {
  const long double hair = 1e-15L + 4 * LDBL_EPSILON * std::abs(right);
  return error <= tolerance * (1 + DBL_EPSILON) + std::min(hair, tolerance / 1000);
}

bool agree(std::string_view found, std::string_view expected, const Comparison& comparison) {
  if (found == expected) return true;
  const std::optional<double> absolute = comparison.absolute_tolerance;
  const std::optional<double> relative = comparison.relative_tolerance;
  const std::optional<long double> right =
      absolute || relative ? text::real_number(expected) : std::nullopt;
  if (!right)
    return !comparison.case_sensitive && text::lower_case(found) == text::lower_case(expected);

  const std::optional<long double> given = text::real_number(found);
  if (!given) return false;
  const long double error = std::abs(*given - *right);
  const bool agrees = (absolute && is_within(error, *absolute, *right)) ||
                      (relative && is_within(error, *relative * std::abs(*right), *right));
  if (agrees && error > 0 && comparison.on_loose_integer && is_integer(found) &&
      is_integer(expected))
    comparison.on_loose_integer(found, expected);
  return agrees;
}

// The part of the white space before a token that counts.
std::string counted_gap(const Tokens& tokens, const Comparison& comparison) {
  if (comparison.space_sensitive) return std::string(tokens.gap());
  if (comparison.by != CompareBy::lines && comparison.by != CompareBy::exact) return {};
  std::string gap = text::replaced(tokens.gap(), "\r\n", "\n");
  if (comparison.by == CompareBy::exact) {
    if (tokens.token().empty() && gap.ends_with('\n')) gap.pop_back();
    return gap;
  }
  if (tokens.token().empty()) return {};
  const auto breaks = static_cast<std::size_t>(std::ranges::count(gap, '\n'));
  if (breaks == 0 && !tokens.is_first()) return " ";
  return std::string(breaks, '\n') + gap.substr(gap.rfind('\n') + 1);
}

std::optional<std::string> token_difference(std::string_view output, std::string_view answer,
                                            const Comparison& comparison) {
  Tokens found(output);
  Tokens expected(answer);
  for (;;) {
    found.advance();
    expected.advance();
    if (!agree(found.token(), expected.token(), comparison)) {
      const std::string_view token = found.token();
      const auto same = static_cast<std::size_t>(
          std::ranges::mismatch(token, expected.token()).in1 - token.begin());
      std::string message = fmt::format("{}: expected {}, found {}", found.place(),
                                        expected.described(same), found.described(same));
      if (answer.size() <= 200 && output.size() <= 200) return message;
      return fmt::format("{}\n  expected: {}\n  found:    {}", message, expected.context(),
                         found.context());
    }
    if (found.gap() != expected.gap() &&
        counted_gap(found, comparison) != counted_gap(expected, comparison)) {
      return fmt::format("{}: expected the whitespace {} before it, found {}", found.place(),
                         text::in_quotes(expected.gap()), text::in_quotes(found.gap()));
    }
    if (expected.token().empty()) return std::nullopt;
  }
}

// Lines stay where they are, so that a message can name them.
std::string with_words_changed(std::string_view text, void (*change)(std::vector<std::string>&)) {
  std::string changed;
  for (const std::string_view line : text::lines_of(text)) {
    std::vector<std::string> words = text::words_of(line);
    change(words);
    changed += fmt::format("{}\n", fmt::join(words, " "));
  }
  return changed;
}

// By value and in any letter case, so that words which agree only loosely still meet.
void sort_words(std::vector<std::string>& words) {
  std::vector<std::tuple<std::optional<long double>, std::string, std::string>> keyed;
  keyed.reserve(words.size());
  for (const std::string& word : words)
    keyed.emplace_back(text::real_number(word), text::lower_case(word), word);
  std::ranges::sort(keyed);
  for (std::size_t i = 0; i < words.size(); ++i) words[i] = std::move(std::get<2>(keyed[i]));
}

void keep_yes_and_no(std::vector<std::string>& words) {
  std::erase_if(words, [](const std::string& word) {
    const std::string lower = text::lower_case(word);
    return lower != "yes" && lower != "no" && lower != "impossible" && lower != "-1";
  });
}

std::string_view first_line_of(std::string_view text) {
  return text.substr(0, text.find('\n', text.find_first_not_of(" \t\r\n")));
}

}  // namespace

std::optional<std::string> first_difference(std::string_view output, std::string_view answer,
                                            const Comparison& comparison) {
  if (output == answer) return std::nullopt;
  const auto difference_after = [&](auto change, CompareBy by, const char* how) {
    Comparison then = comparison;
    then.by = by;
    std::optional<std::string> difference = token_difference(
        with_words_changed(output, change), with_words_changed(answer, change), then);
    if (difference) difference->insert(0, how);
    return difference;
  };
  if (comparison.by == CompareBy::first_line)
    return token_difference(first_line_of(output), first_line_of(answer), comparison);
  if (comparison.by == CompareBy::any_order)
    return difference_after(sort_words, CompareBy::lines, "with the words of each line sorted, ");
  // To print nothing is no way to leave out a "no".
  if (comparison.by == CompareBy::yes_no && !text::trimmed(output).empty())
    return difference_after(keep_yes_and_no, CompareBy::tokens,
                            "of the words yes, no, impossible and -1, ");
  return token_difference(output, answer, comparison);
}

}  // namespace clove::judge
