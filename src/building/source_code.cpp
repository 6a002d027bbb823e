#include "building/source_code.hpp"

#include <algorithm>
#include <cctype>

#include "text/strings.hpp"

namespace clove::building {
namespace {

// Each of these functions measures what `rest` starts with, and gives 0 if that is something else.

bool is_name_byte(char byte) {
  return std::isalnum(static_cast<unsigned char>(byte)) != 0 || byte == '_' || byte == '$' ||
         (byte & 0x80) != 0;
}

// In C a backslash joins two lines.
std::size_t line_length(std::string_view rest, Syntax syntax) {
  for (std::size_t end = rest.find('\n'); end != std::string_view::npos;
       end = rest.find('\n', end + 1)) {
    const std::string_view line = rest.substr(0, rest[end - 1] == '\r' ? end - 1 : end);
    if (syntax != Syntax::c || !line.ends_with('\\')) return line.size();
  }
  return rest.size();
}

std::size_t comment_length(std::string_view rest, Syntax syntax) {
  if (rest.starts_with(syntax == Syntax::script ? "#" : "//")) return line_length(rest, syntax);
  if (syntax == Syntax::script || !rest.starts_with("/*")) return 0;
  return std::min(rest.find("*/", 2), rest.size() - 2) + 2;
}

// A comment that starts on a directive's line may go on below it, and is then no part of it.
std::size_t directive_length(std::string_view rest, Syntax syntax) {
  if (syntax != Syntax::c || rest[0] != '#') return 0;
  const std::string_view line = rest.substr(0, line_length(rest, syntax));
  const std::size_t comment = line.rfind("/*");
  const bool is_left_open = comment != std::string_view::npos && line.find("//") > comment &&
                            line.find("*/", comment + 2) == std::string_view::npos &&
                            std::ranges::count(line.substr(0, comment), '"') % 2 == 0;
  return is_left_open ? comment : line.size();
}

bool has_triple_quotes(std::string_view rest) {
  return rest.starts_with(R"(""")") || rest.starts_with("'''");
}

std::size_t raw_string_length(std::string_view rest) {
  if (!rest.starts_with("R\"")) return 0;
  const std::size_t open = rest.substr(0, 19).find('(');  // a delimiter has at most 16 bytes
  if (open == std::string_view::npos) return 0;
  const std::string close = fmt::format("){}\"", rest.substr(2, open - 2));
  const std::size_t end = rest.find(close, open);
  return end == std::string_view::npos ? rest.size() : end + close.size();
}

std::size_t literal_length(std::string_view rest, Syntax syntax) {
  if (rest[0] == 'R') return syntax == Syntax::c ? raw_string_length(rest) : 0;
  const bool is_backtick = rest[0] == '`' && syntax == Syntax::braces;
  if (rest[0] != '"' && rest[0] != '\'' && !is_backtick) return 0;
  const std::string_view quote =
      rest.substr(0, syntax != Syntax::c && has_triple_quotes(rest) ? 3 : 1);
  for (std::size_t at = quote.size(); at < rest.size(); at += rest[at] == '\\' ? 2U : 1U) {
    if (rest.substr(at).starts_with(quote)) return at + quote.size();
    if (rest[at] == '\n' && quote.size() == 1 && !is_backtick) break;
  }
  return 0;
}

// Such as 42, 1e9, 2.5e-3, 0x3f, 1'000 or 5LL. Rust's 0..9 is two numbers.
std::size_t number_length(std::string_view rest, Syntax syntax) {
  if (!text::is_digit(rest[0])) return 0;
  const bool is_hex = rest.starts_with("0x") || rest.starts_with("0X");
  const auto goes_on = [&](std::size_t at) {
    const char byte = rest[at];
    if (byte == '.') return !rest.substr(at).starts_with("..");
    if (byte == '+' || byte == '-') return !is_hex && (rest[at - 1] == 'e' || rest[at - 1] == 'E');
    return is_name_byte(byte) || (byte == '\'' && syntax == Syntax::c);
  };
  std::size_t length = 1;
  while (length < rest.size() && goes_on(length)) ++length;
  return length;
}

Token first_token(std::string_view rest, Syntax syntax) {
  if (const std::size_t length = directive_length(rest, syntax))
    return {Token::Kind::directive, rest.substr(0, length)};
  if (const std::size_t length = literal_length(rest, syntax))
    return {Token::Kind::literal, rest.substr(0, length)};
  if (const std::size_t length = number_length(rest, syntax))
    return {Token::Kind::number, rest.substr(0, length)};
  if (is_name_byte(rest[0]))
    return {Token::Kind::name, {rest.begin(), std::ranges::find_if_not(rest, is_name_byte)}};
  return {Token::Kind::symbol, rest.substr(0, rest.starts_with("::") ? 2 : 1)};
}

}  // namespace

std::string_view Token::contents() const {
  if (text.starts_with('R')) {
    const std::size_t start = text.find('(') + 1;
    return text.substr(start, text.rfind(')') - start);
  }
  const std::size_t quotes = has_triple_quotes(text) ? 3 : 1;
  return text.substr(quotes, text.size() - 2 * quotes);
}

std::vector<Token> tokens_of(std::string_view source, Syntax syntax) {
  std::vector<Token> tokens;
  while (!source.empty()) {
    const std::size_t skipped = text::is_space(source[0]) ? 1 : comment_length(source, syntax);
    if (skipped == 0) tokens.push_back(first_token(source, syntax));
    source.remove_prefix(skipped > 0 ? skipped : tokens.back().text.size());
  }
  return tokens;
}

}  // namespace clove::building
