#include "shape/syntax/lexer.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "shape/programs/power.hpp"
#include "shape/syntax/hints.hpp"
#include "text/split.hpp"

namespace clove::shape {
namespace {

constexpr std::array<std::string_view, 18> reserved_words{
    "in",     "repeat",    "tree",     "graph", "require", "one", "of",  "with", "distinct",
    "sorted", "connected", "directed", "sum",   "min",     "max", "and", "or",   "not"};

// Those from && on mean nothing here, but are known well enough to deserve a hint.
constexpr std::array<std::string_view, 13> paired_signs{"..", "<=", ">=", "==", "!=", "&&", "||",
                                                        "**", "<>", "+=", "-=", "<<", "//"};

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

Lexer::Lexer(std::string_view text, text::Position start) : rest_(text), at_(start) {
  next_ = scan();
}

Token Lexer::peek_second() const { return Lexer(*this).scan(); }

Token Lexer::take() { return std::exchange(next_, scan()); }

Token Lexer::take_pattern() {
  Token token{Token::Kind::quoted, "", at_};
  for (bool in_class = false; in_class || !rest_.starts_with('/');) {
    const bool is_escape = rest_.starts_with('\\');
    if (is_escape) token.text += consume(1);
    if (rest_.empty() || rest_[0] == '\n') {
      throw ShapeError{next_.at, in_class ? "a [ in this pattern is not closed"
                                          : "this pattern is not closed; end it with /"};
    }
    const auto [code, size] = text::first_character(rest_);
    if (size > 1 && !text::is_wide_space(code) &&
        text::printable(rest_.substr(0, size)) == rest_.substr(0, size)) {
      if (in_class || is_escape)
        throw ShapeError{at_,
                         "a class or an escape must be ASCII; for other letters, write (а|б|в)"};
      token.text += consume(size);
      continue;
    }
    if (rest_[0] < ' ' || rest_[0] > '~')
      throw ShapeError{at_, "a pattern must be printable, and its spaces plain"};
    if (!is_escape) in_class = in_class ? rest_[0] != ']' : rest_[0] == '[';
    token.text += consume(1);
  }
  consume(1);
  next_ = scan();
  return token;
}

void Lexer::skip_line_ends() {
  while (next_.kind == Token::Kind::line_end) take();
}

std::string_view Lexer::rest_of_line() const {
  return text::trimmed(from_next_.substr(0, from_next_.find_first_of("#\n")));
}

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
  throw ShapeError{next_.at,
                   fmt::format("expected {}, found {}{}", expected, found,
                               next_.kind == Token::Kind::quoted ? "" : hint_for_sign(next_.text))};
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
  from_next_ = rest_;
  if (rest_.empty()) {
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
    const bool is_pair = std::ranges::find(paired_signs, pair) != paired_signs.end();
    token.text = consume(is_pair ? 2 : std::max<std::size_t>(text::first_character(rest_).size, 1));
  }
  return token;
}

// 200000, 2e5, 2.5e5, 0.25 or 1e-6.
void Lexer::scan_number(Token& token) {
  token.kind = Token::Kind::number;
  token.text = consume(span_of(rest_, text::is_digit));
  std::string digits = token.text;
  std::int64_t exponent = 0;
  if (rest_.size() > 1 && rest_[0] == '.' && text::is_digit(rest_[1])) {
    token.text += consume(1);
    const std::string_view fraction = consume(span_of(rest_, text::is_digit));
    digits += fraction;
    token.text += fraction;
    exponent -= std::ssize(fraction);
  }
  std::string suffix(consume(rest_.starts_with("e-") || rest_.starts_with("E-") ? 2 : 0));
  suffix += consume(span_of(rest_, in_name));
  token.text += suffix;
  std::int16_t written = 0;
  const char* const end = suffix.data() + suffix.size();
  if (!suffix.empty()) {
    const auto parsed = std::from_chars(suffix.c_str() + 1, end, written);
    if ((suffix[0] != 'e' && suffix[0] != 'E') || parsed.ec != std::errc() || parsed.ptr != end) {
      throw ShapeError{token.at,
                       fmt::format("expected a number, found {}{}", text::in_quotes(token.text),
                                   hint_for_number(token.text))};
    }
  }
  for (exponent += written; exponent < 0 && digits.ends_with('0'); ++exponent) digits.pop_back();
  digits.erase(0, digits.find_first_not_of('0'));
  if (digits.empty()) return;
  if (std::ssize(digits) + exponent > 100 || exponent < -max_decimals) {
    throw ShapeError{token.at,
                     fmt::format("{} has too many digits", text::shortened(token.text, 40))};
  }
  for (const char digit : digits) token.number = token.number * 10 + (digit - '0');
  token.number = token.number * power<Exact>(10, std::max<std::int64_t>(exponent, 0));
  token.decimals = static_cast<int>(std::max<std::int64_t>(-exponent, 0));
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
