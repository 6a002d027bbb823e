#include "run/command_line.hpp"

#include <algorithm>
#include <cctype>

#include "text/error.hpp"
#include "text/split.hpp"

namespace clove::run {
namespace {

std::string quoted_word(const std::string& word) {
  const auto is_plain = [](unsigned char byte) {
    return std::isalnum(byte) != 0 ||
           std::string_view("_-+./:,=@%").find(static_cast<char>(byte)) != std::string::npos;
  };
  if (!word.empty() && std::ranges::all_of(word, is_plain)) return word;
  if (text::printable(word) == word) return fmt::format("'{}'", text::replaced(word, "'", "'\\''"));
  std::string escaped = "$'";
  for (const char byte : word) {
    const auto code = static_cast<unsigned char>(byte);
    escaped += is_plain(code) ? std::string(1, byte) : fmt::format("\\x{:02x}", code);
  }
  return escaped + '\'';
}

// The one that `word` has at position `at`, or nothing.
std::string placeholder_at(std::string_view word, std::size_t at) {
  if (word[at] != '{' || (at > 0 && word[at - 1] == '$')) return {};
  const std::size_t end = word.find_first_not_of("abcdefghijklmnopqrstuvwxyz", at + 1);
  if (end == at + 1 || end == std::string_view::npos || word[end] != '}') return {};
  return std::string(word.substr(at, end + 1 - at));
}

}  // namespace

std::vector<std::string> split_words(std::string_view line) {
  std::vector<std::string> words;
  bool in_word = false;
  char quote = 0;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const char byte = line[at];
    const bool separates = quote == 0 && text::is_space(byte);
    if (!separates && !in_word) words.emplace_back();
    in_word = !separates;
    if (byte == '\\' && quote != '\'' && at + 1 < line.size()) {
      words.back() += line[++at];
    } else if (quote == 0 ? byte == '"' || byte == '\'' : byte == quote) {
      quote = quote == 0 ? byte : '\0';
    } else if (in_word) {
      words.back() += byte;
    }
  }
  if (quote != 0)
    throw text::Error(fmt::format("a quote is not closed in {}", text::in_quotes(line)));
  return words;
}

std::string quoted_command(const std::vector<std::string>& words) {
  std::string line;
  for (const std::string& word : words)
    line += fmt::format("{}{}", line.empty() ? "" : " ", quoted_word(word));
  return line;
}

Words placeholders_in(std::string_view word) {
  Words names;
  for (std::size_t at = 0; at < word.size(); ++at) {
    if (std::string name = placeholder_at(word, at); !name.empty()) names.push_back(name);
  }
  return names;
}

Words filled_in(const Words& pattern, const std::map<std::string, Words>& values) {
  Words words;
  for (const std::string& word : pattern) {
    if (const auto whole = values.find(word); whole != values.end()) {
      words = std::move(words) + whole->second;
      continue;
    }
    std::string& filled = words.emplace_back();
    for (std::size_t at = 0; at < word.size();) {
      const auto value = values.find(placeholder_at(word, at));
      if (value == values.end()) {
        filled += word[at++];
      } else {
        if (!value->second.empty()) filled += value->second[0];
        at += value->first.size();
      }
    }
  }
  return words;
}

}  // namespace clove::run
