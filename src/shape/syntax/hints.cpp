#include "shape/syntax/hints.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>
#include <map>

#include "text/split.hpp"
#include "text/strings.hpp"

namespace clove::shape {
namespace {

bool is_alphanumeric(char letter) { return std::isalnum(static_cast<unsigned char>(letter)) != 0; }

bool is_usual_range(char first, char last) {
  const auto within = [&](char low, char high) { return first >= low && last <= high; };
  return within('a', 'z') || within('A', 'Z') || within('0', '9') || (first <= '!' && last == '~');
}

std::vector<std::string> pieces_of(std::string_view whole, std::string_view separator) {
  std::vector<std::string> pieces;
  const std::string lines = text::replaced(whole, separator, "\n");
  for (const std::string_view piece : text::lines_of(lines))
    pieces.emplace_back(text::trimmed(piece));
  return pieces;
}

std::string one_of_these(const std::vector<std::string>& words) {
  std::string pattern;
  for (const std::string& word : words) {
    pattern += pattern.empty() ? "/" : "|";
    for (const char letter : word) {
      if (std::string_view(R"(\/|()[]{}?*+.^$)").find(letter) != std::string_view::npos)
        pattern += '\\';
      pattern += letter;
    }
  }
  return fmt::format("for one of these words, write {}/", pattern);
}

std::string doubt_about_ranges(std::string_view written) {
  for (std::size_t at = 0; at + 2 < written.size(); ++at) {
    if (written[at + 1] != '-') continue;
    if (!is_usual_range(written[at], written[at + 2])) {
      std::string all;
      for (char letter = written[at]; letter <= written[at + 2]; ++letter) all += letter;
      const std::string_view range = written.substr(at, 3);
      return fmt::format(R"({} is a range, which holds {}; {})", range, text::in_quotes(all),
                         range == "A-z"
                             ? R"(for letters alone, write "A-Za-z")"
                             : fmt::format(R"(for a minus sign, write "-{}{}")",
                                           written.substr(0, at + 1), written.substr(at + 2)));
    }
    at += 2;
  }
  return {};
}

}  // namespace

std::string hint_for_sign(std::string_view sign) {
  static const std::map<std::string_view, std::string_view> spellings{
      {"&&", "`and`"},
      {"&", "`and`"},
      {"||", "`or`"},
      {"|", "`or`"},
      {"!", "`not`"},
      {"=", "`==`"},
      {"<>", "`!=`"},
      {"≠", "`!=`"},
      {"≤", "`<=`"},
      {"≥", "`>=`"},
      {"**", "`^`"},
      {"×", "`*`"},
      {"·", "`*`"},
      {"⋅", "`*`"},
      {"−", "`-`"},
      {"…", "`..`"},
      {"<<", "`2^k`"},
      {"mod", "`%`"},
      {"'", "`\"`"},
      {"“", "`\"`"},
      {"//", "`#` before a comment, and `/` to divide"},
      {"+=", "`x = x + 1`"},
      {"-=", "`x = x - 1`"}};
  const auto spelling = spellings.find(sign);
  return spelling == spellings.end() ? "" : fmt::format("; write {}", spelling->second);
}

std::string hint_for_number(std::string_view token) {
  const std::size_t name = token.find_first_not_of("0123456789.");
  if (token[name] == 'e' || token[name] == 'E' || token[name] == '_' || token.size() > 40)
    return {};
  return fmt::format("; for a product, write {}*{}", token.substr(0, name), token.substr(name));
}

std::string as_range(std::string_view line) {
  const std::vector<std::string> parts = pieces_of(text::replaced(line, "≤", "<="), "<");
  if (parts.size() != 3) return {};
  const auto is_strict = [](const std::string& part) { return !part.starts_with('='); };
  const auto bare = [&](std::string_view part) {
    return text::trimmed(part.substr(part.starts_with('=') ? 1 : 0));
  };
  std::vector<std::string> items;
  for (const std::string& name : pieces_of(bare(parts[1]), ",")) {
    items.push_back(fmt::format("{} in {}{}..{}{}", name, parts[0], is_strict(parts[1]) ? "+1" : "",
                                bare(parts[2]), is_strict(parts[2]) ? "-1" : ""));
  }
  return fmt::format("{}", fmt::join(items, ", "));
}

std::string doubt_about_alphabet(std::string_view written,
                                 const std::vector<std::string>& literals) {
  const bool has_range = written.size() > 2 && written.find('-', 1) < written.size() - 1;
  if (!literals.empty() && !has_range) {
    std::vector<std::string> words{std::string(written)};
    words.insert(words.end(), literals.begin(), literals.end());
    return fmt::format("{} is an alphabet here, and {} is printed after it; {}",
                       text::in_quotes(written), text::in_quotes(literals[0]), one_of_these(words));
  }
  for (const char* const separator : {"|", ",", " "}) {
    const std::vector<std::string> words = pieces_of(written, separator);
    const auto is_word = [](const std::string& word) {
      return !word.empty() && std::ranges::all_of(word, is_alphanumeric);
    };
    if (words.size() > 1 && std::ranges::all_of(words, is_word)) {
      return fmt::format(R"({} is an alphabet, and "{}" is one of its letters; {})",
                         text::in_quotes(written), separator, one_of_these(words));
    }
  }
  if (has_range && written.starts_with('[') && written.ends_with(']')) {
    return fmt::format(R"(the brackets are letters of this alphabet; without them, write "{}")",
                       written.substr(1, written.size() - 2));
  }
  return doubt_about_ranges(written);
}

}  // namespace clove::shape
