#include "text/split.hpp"

#include <algorithm>

#include "text/strings.hpp"

namespace clove::text {

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, text.find('\n')));
    text.remove_prefix(std::min(text.size(), lines.back().size() + 1));
  }
  return lines;
}

std::vector<std::string> words_of(std::string_view text) {
  std::vector<std::string> words;
  while (!(text = trimmed(text)).empty()) {
    words.emplace_back(text.begin(), std::find_if(text.begin(), text.end(), is_space));
    text.remove_prefix(words.back().size());
  }
  return words;
}

std::string_view trimmed(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& byte : lower) {
    if (byte >= 'A' && byte <= 'Z') byte += 'a' - 'A';
  }
  return lower;
}

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (std::size_t at = 0; (at = text.find(from)) != std::string_view::npos;) {
    result.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return result.append(text);
}

std::string wrapped(std::string_view paragraph, std::size_t indent) {
  std::string text;
  std::size_t line_start = 0;
  for (const std::string& word : words_of(paragraph)) {
    if (text.size() - line_start + 1 + word.size() > 78) {
      line_start = text.size() + 1;
      text += '\n' + std::string(indent, ' ');
    } else if (!text.empty()) {
      text += ' ';
    }
    text += word;
  }
  return text + '\n';
}

std::string indented(std::string_view text, std::string_view margin) {
  std::string result;
  for (const std::string_view line : lines_of(text)) {
    result += fmt::format("{}{}\n", line.empty() ? "" : margin, line);
  }
  return result;
}

}  // namespace clove::text
