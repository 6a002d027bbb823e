#include "cli/reports/input_summary.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "text/split.hpp"
#include "text/strings.hpp"

namespace clove::cli {
namespace {

constexpr std::size_t most_heading_lines = 3;
constexpr std::size_t longest_heading_line = 30;

// Nothing unless each word is an integer.
std::optional<std::vector<std::int64_t>> integers_among(const std::vector<std::string>& words) {
  std::vector<std::int64_t> numbers(words.size());
  for (std::size_t i = 0; i < words.size(); ++i) {
    const char* const end = words[i].data() + words[i].size();
    const auto [stop, error] = std::from_chars(words[i].data(), end, numbers[i]);
    if (error != std::errc() || stop != end) return std::nullopt;
  }
  return numbers;
}

std::string summary_of_numbers(const std::vector<std::int64_t>& numbers) {
  const auto [least, greatest] = std::ranges::minmax(numbers);
  const std::string count = fmt::format("{} numbers", fmt::group_digits(numbers.size()));
  if (least == greatest) return fmt::format("{}, all equal to {}", count, least);
  if (std::ranges::is_sorted(numbers))
    return fmt::format("{} that rise from {} to {}", count, least, greatest);
  if (std::ranges::is_sorted(numbers, std::greater()))
    return fmt::format("{} that fall from {} to {}", count, greatest, least);
  return fmt::format("{} between {} and {}", count, least, greatest);
}

std::string summary_of_words(const std::vector<std::string>& words) {
  std::string letters;
  std::size_t length = 0;
  for (const std::string& word : words) {
    length += word.size();
    for (const char letter : word) {
      if (letters.find(letter) == std::string::npos) letters += letter;
    }
  }
  std::ranges::sort(letters);
  return fmt::format(
      "{} of {} bytes{}{}",
      words.size() == 1 ? "a word" : fmt::format("{} words", fmt::group_digits(words.size())),
      fmt::group_digits(length), words.size() == 1 ? "" : " in all",
      letters.size() > 10 ? "" : ", made of " + text::in_quotes(letters));
}

}  // namespace

std::string summary_of_input(std::string_view input) {
  // Short lines above a long one give its sizes. If all are short, only the first does.
  const std::vector<std::string_view> lines = text::lines_of(input);
  const auto is_long = [](std::string_view line) { return line.size() > longest_heading_line; };
  auto heading_lines =
      static_cast<std::size_t>(std::ranges::find_if(lines, is_long) - lines.begin());
  if (heading_lines > most_heading_lines || heading_lines == lines.size()) heading_lines = 1;

  std::string summary;
  for (std::size_t i = 0; i < heading_lines && i + 1 < lines.size(); ++i) {
    summary += text::in_quotes(text::trimmed(lines[i])) + ", ";
    input.remove_prefix(lines[i].size() + 1);
  }
  if (!summary.empty()) summary += "and then ";
  const std::vector<std::string> words = text::words_of(input);
  const std::optional<std::vector<std::int64_t>> numbers = integers_among(words);
  return summary +
         (numbers && numbers->size() > 1 ? summary_of_numbers(*numbers) : summary_of_words(words));
}

}  // namespace clove::cli
