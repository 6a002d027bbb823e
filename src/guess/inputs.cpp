#include "guess/inputs.hpp"

#include <algorithm>
#include <charconv>

#include "shape/syntax.hpp"
#include "text/encoding.hpp"
#include "text/split.hpp"

namespace clove::guess {
namespace {

std::string plain_text_of(const Sample& sample) {
  const std::string decoded = text::with_unix_lines(text::decoded(sample.text));
  std::string_view rest = text::trimmed(decoded).ends_with('\x1a')  // as DOS tools end a file
                              ? std::string_view(decoded).substr(0, decoded.rfind('\x1a'))
                              : decoded;
  std::string plain;
  text::Position at;
  while (!rest.empty()) {
    const auto [code, size] = text::first_character(rest);
    if (code == '\n' || (code > ' ' && code <= '~')) {
      plain += rest[0];
    } else if (text::is_space(rest[0]) || text::is_wide_space(code)) {
      plain += ' ';
    } else {
      throw text::FormatError(
          sample.name, at,
          fmt::format("a shape can describe only printable ASCII, not {}",
                      text::in_quotes(rest.substr(0, std::max<std::size_t>(size, 1)))));
    }
    at = code == '\n' ? text::Position{at.line + 1, 1} : text::Position{at.line, at.column + 1};
    rest.remove_prefix(size);
  }
  return plain;
}

bool is_digits(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, text::is_digit);
}

Token token_of(std::string_view text) {
  Token token{text};
  const std::string_view magnitude = text.substr(text[0] == '-' ? 1 : 0);
  const std::string_view whole = magnitude.substr(0, magnitude.find('.'));
  if (!is_digits(whole)) return token;
  const bool has_leading_zero = whole.size() > 1 && whole[0] == '0';
  if (whole.size() < magnitude.size()) {
    if (!has_leading_zero && is_digits(magnitude.substr(whole.size() + 1)))
      token.kind = Token::Kind::real;
    return token;
  }
  const bool fits =
      std::from_chars(text.data(), text.data() + text.size(), token.value).ec == std::errc();
  const bool is_integer = fits && !has_leading_zero && text != "-0" && token.value != INT64_MIN;
  token.kind = is_integer ? Token::Kind::integer : Token::Kind::digits;
  return token;
}

template <class Take>
void for_each_token(std::string_view text, Take take) {
  const auto is_gap = [](char byte) { return byte <= ' '; };
  for (auto start = text.begin(); start != text.end();) {
    const auto end = std::find_if(start, text.end(), is_gap);
    if (end != start) take(std::string_view(start, end));
    start = std::find_if_not(end, text.end(), is_gap);
  }
}

}  // namespace

bool Line::has_same_text(const Line& other) const {
  return std::ranges::equal(tokens, other.tokens, {}, &Token::text, &Token::text);
}

Inputs::Inputs(const std::vector<Sample>& samples) {
  std::int64_t total = 0;
  for (const Sample& sample : samples) {
    inputs_.push_back({sample.name, plain_text_of(sample), {}});
    const std::int64_t before = total;
    for_each_token(inputs_.back().text, [&](std::string_view) { ++total; });
    if (total == before) throw text::FormatError(sample.name, {}, "this input is empty");
    if (total > shape::max_values) {
      throw text::Error(fmt::format("{}: the inputs have more than {} values in all; give fewer",
                                    text::printable(sample.name), shape::max_values));
    }
  }
  tokens_.reserve(static_cast<std::size_t>(total));  // so that the lines can point into it
  for (Input& input : inputs_) {
    std::int64_t number = 0;
    for (const std::string_view line : text::lines_of(input.text)) {
      const std::size_t first = tokens_.size();
      for_each_token(line, [&](std::string_view token) { tokens_.push_back(token_of(token)); });
      ++number;
      if (tokens_.size() > first)
        input.lines.push_back({std::span(tokens_).subspan(first), number});
    }
  }
}

}  // namespace clove::guess
