#include "shape/lexer.hpp"

#include <algorithm>
#include <array>
#include <charconv>

namespace clove::shape {
namespace {

constexpr std::array<std::string_view, 18> reserved_words{
    "in",     "repeat",    "tree",     "graph", "require", "one", "of",  "with", "distinct",
    "sorted", "connected", "directed", "sum",   "min",     "max", "and", "or",   "not"};

bool is_reserved(std::string_view word) {
  return std::ranges::find(reserved_words, word) != reserved_words.end();
}

bool in_name(char byte) {
  return text::is_digit(byte) || byte == '_' || (byte >= 'a' && byte <= 'z') ||
         (byte >= 'A' && byte <= 'Z');
}

std::size_t span_of(std::string_view text, bool (*belongs)(char)) {
  return static_cast<std::size_t>(std::ranges::find_if_not(text, belongs) - text.begin());
}

// Spaces include those that come with text copied from a statement.
std::size_t space_size(std::string_view text) {
  const auto [code, size] = text::first_character(text);
  return code != '\n' && (text::is_space(text[0]) || text::is_wide_space(code)) ? size : 0;
}

}  // namespace

Lexer::Lexer(std::string_view text) : rest_(text) { next_ = scan(); }

Token Lexer::take() { return std::exchange(next_, scan()); }

bool Lexer::sees(std::string_view word) const {
  return next_.kind != Token::Kind::quoted && next_.text == word;
}

bool Lexer::accept(std::string_view word) {
  if (!sees(word)) return false;
  take();
  return true;
}

void Lexer::expect(std::string_view word) {
  if (!accept(word)) fail_expecting(text::in_quotes(word));
}

Token Lexer::expect_name() {
  if (next_.kind != Token::Kind::name) fail_expecting("a name");
  return take();
}

void Lexer::fail_expecting(std::string_view expected) const {
  const std::string found = next_.kind == Token::Kind::end        ? "the end of the shape"
                            : next_.kind == Token::Kind::line_end ? "the end of the line"
                            : next_.kind == Token::Kind::symbol && is_reserved(next_.text)
                                ? "the reserved word " + text::in_quotes(next_.text)
                                : text::in_quotes(next_.text);
  throw ShapeError{next_.at, fmt::format("expected {}, found {}", expected, found)};
}

std::string_view Lexer::consume(std::size_t size) {
  const std::string_view taken = rest_.substr(0, size);
  rest_.remove_prefix(taken.size());
  at_.column += std::ranges::count_if(taken, [](char byte) { return (byte & 0xC0) != 0x80; });
  if (taken == "\n") at_ = {at_.line + 1, 1};
  return taken;
}

Token Lexer::scan() {
  while (!rest_.empty() && space_size(rest_) > 0) consume(space_size(rest_));
  if (rest_.starts_with('#')) consume(rest_.find('\n'));
  Token token{Token::Kind::symbol, "", at_};
  if (rest_.empty() || rest_ == "\x1a") {
    token.kind = Token::Kind::end;
  } else if (rest_[0] == '\n') {
    token.kind = Token::Kind::line_end;
    consume(1);
  } else if (text::is_digit(rest_[0])) {
    scan_number(token);
  } else if (rest_[0] == '"') {
    scan_quoted(token);
  } else if (in_name(rest_[0])) {
    token.text = consume(span_of(rest_, in_name));
    if (!is_reserved(token.text)) token.kind = Token::Kind::name;
  } else {
    const std::string_view pair = rest_.substr(0, 2);
    const bool is_pair =
        pair == ".." || pair == "<=" || pair == ">=" || pair == "==" || pair == "!=";
    token.text = consume(is_pair ? 2 : std::max<std::size_t>(text::first_character(rest_).size, 1));
  }
  return token;
}

// 200000, 2e5 or 2.5e5.
void Lexer::scan_number(Token& token) {
  token.kind = Token::Kind::number;
  token.text = consume(span_of(rest_, text::is_digit));
  std::string digits = token.text;
  std::size_t decimals = 0;
  if (rest_.size() > 1 && rest_[0] == '.' && text::is_digit(rest_[1])) {
    token.text += consume(1);
    decimals = span_of(rest_, text::is_digit);
    digits += rest_.substr(0, decimals);
    token.text += consume(decimals);
  }
  const std::string_view suffix = consume(span_of(rest_, in_name));
  token.text += suffix;
  std::size_t exponent = 0;
  const bool has_exponent =
      suffix.size() > 1 && (suffix[0] == 'e' || suffix[0] == 'E') &&
      std::from_chars(suffix.data() + 1, suffix.data() + suffix.size(), exponent).ptr ==
          suffix.data() + suffix.size();
  if ((!suffix.empty() && !has_exponent) || exponent < decimals) {
    throw ShapeError{token.at,
                     fmt::format("expected an integer, found {}", text::in_quotes(token.text))};
  }
  digits.append(suffix.size() > 4 ? 20 : exponent - decimals, '0');
  if (std::from_chars(digits.data(), digits.data() + digits.size(), token.number).ec !=
      std::errc()) {
    throw ShapeError{token.at,
                     fmt::format("{} overflows 64 bits", text::shortened(token.text, 40))};
  }
}

void Lexer::scan_quoted(Token& token) {
  token.kind = Token::Kind::quoted;
  for (consume(1); !rest_.starts_with('"'); token.text += consume(1)) {
    if (rest_.empty() || rest_[0] == '\n') throw ShapeError{token.at, "this quote is not closed"};
    if (rest_.starts_with("\\\"") || rest_.starts_with("\\\\")) consume(1);
    if (rest_[0] < ' ' || rest_[0] > '~')
      throw ShapeError{at_, "quoted text must be printable ASCII"};
  }
  consume(1);
}

}  // namespace clove::shape
