#include "shape/syntax/pattern_parser.hpp"

#include <cctype>

#include "shape/syntax/expression_parser.hpp"
#include "shape/syntax/hints.hpp"

namespace clove::shape {
namespace {

constexpr std::size_t max_pattern_size = 10'000;

void add_letters(std::string& letters, char first, char last, text::Position at) {
  if (last < first) throw ShapeError{at, fmt::format("the range {}-{} is empty", first, last)};
  for (char letter = first; letter <= last; ++letter) {
    if (letters.find(letter) == std::string::npos) letters += letter;
  }
}

// Letters come first, since the first of a class is what an input shrinks to.
std::string printable_but(std::string_view left_out) {
  std::string letters = alphabet_of({.text = "a-zA-Z0-9!-~"}) + ' ';
  std::erase_if(letters,
                [&](char letter) { return left_out.find(letter) != std::string_view::npos; });
  return letters;
}

class PatternParser {
 public:
  PatternParser(const Token& written, Scopes& scopes)
      : written_(written), rest_(written.text), scopes_(scopes) {}

  Pattern parse() {
    if (rest_.size() > max_pattern_size)
      fail(fmt::format("a pattern has more than {} characters", max_pattern_size));
    Pattern pattern = choice(0);
    if (!rest_.empty()) fail(R"(this ) closes nothing; for the character, write \))");
    return pattern;
  }

 private:
  [[nodiscard]] text::Position here() const {
    return {written_.at.line, written_.at.column + std::ssize(written_.text) - std::ssize(rest_)};
  }
  [[noreturn]] void fail(std::string message) const {
    throw ShapeError{here(), std::move(message)};
  }

  [[nodiscard]] bool sees_any(std::string_view signs) const {
    return !rest_.empty() && signs.find(rest_[0]) != std::string_view::npos;
  }
  bool accept(std::string_view sign) {
    if (!rest_.starts_with(sign)) return false;
    rest_.remove_prefix(sign.size());
    return true;
  }
  char take() {
    const char letter = rest_[0];
    rest_.remove_prefix(1);
    return letter;
  }

  static Pattern unwrapped(Pattern pattern) {
    return pattern.parts.size() == 1 ? std::move(pattern.parts[0]) : std::move(pattern);
  }

  Pattern choice(int depth) {
    if (depth > max_nesting) fail(fmt::format("groups are nested more than {} deep", max_nesting));
    Pattern result{Pattern::Kind::choice};
    do {
      Pattern sequence;
      if (depth == 0) accept("^");  // a pattern covers its whole word anyway
      while (!rest_.empty() && !sees_any("|)")) {
        if (depth == 0 && (rest_ == "$" || rest_.starts_with("$|"))) {
          take();
        } else {
          sequence.parts.push_back(repeated(atom(depth)));
        }
      }
      result.parts.push_back(unwrapped(std::move(sequence)));
    } while (accept("|"));
    return unwrapped(std::move(result));
  }

  Pattern atom(int depth) {
    const text::Position at = here();
    if (sees_any("?*+{"))
      fail(fmt::format(R"({0} has nothing to repeat; for the character, write \{0})", rest_[0]));
    if (accept("(")) {
      accept("?:");
      Pattern group = choice(depth + 1);
      if (!accept(")")) throw ShapeError{at, "this ( is not closed"};
      return group;
    }
    if (accept("[")) return {Pattern::Kind::letter, letter_class(at)};
    if (const std::size_t size = text::first_character(rest_).size; size > 1) {
      Pattern bytes;
      while (bytes.parts.size() < size) bytes.parts.push_back({Pattern::Kind::letter, {take()}});
      return bytes;
    }
    if (!accept(".")) return {Pattern::Kind::letter, letter()};
    if (!sees_any("*+{"))
      scopes_.syntax().warnings.push_back({at, R"(. is any character; for a full stop, write \.)"});
    return {Pattern::Kind::letter, printable_but("")};
  }

  // One character, or those that an escape stands for.
  std::string letter() {
    if (!accept("\\")) return {take()};
    if (accept("d")) return alphabet_of({.text = "0-9"});
    if (accept("w")) return alphabet_of({.text = "a-zA-Z0-9_"});
    if (accept("s")) return " ";
    if (accept("S")) return printable_but(" ");
    if (std::isalnum(static_cast<unsigned char>(rest_[0])) != 0)
      fail(fmt::format(R"(\{} means nothing here; there are \d, \w, \s and \S)", rest_[0]));
    return {take()};
  }

  std::string letter_class(text::Position opened) {
    const bool is_negated = accept("^");
    std::string letters;
    while (!accept("]")) {
      if (rest_.empty()) throw ShapeError{opened, "this [ is not closed"};
      const text::Position at = here();
      const std::string first = letter();
      if (first.size() > 1 || !rest_.starts_with('-') || rest_.starts_with("-]") ||
          rest_.size() < 2) {
        for (const char one : first) add_letters(letters, one, one, at);
        continue;
      }
      take();
      const std::string last = letter();
      if (last.size() > 1) throw ShapeError{at, "a range must end with one character"};
      add_letters(letters, first[0], last[0], at);
      const std::string range{first[0], '-', last[0]};
      if (!doubt_about_alphabet(range, {}).empty()) {
        scopes_.syntax().warnings.push_back(
            {at, fmt::format(R"({} is a range of characters; for a minus sign, write \-)", range)});
      }
    }
    if (is_negated) letters = printable_but(letters);
    if (letters.empty()) throw ShapeError{opened, "this class holds no character"};
    return letters;
  }

  Pattern repeated(Pattern part) {
    if (!sees_any("?*+{")) return part;
    Pattern result{Pattern::Kind::repeat};
    result.parts.push_back(std::move(part));
    const text::Position at = here();
    const char sign = take();
    result.low = constant(sign == '+' ? 1 : 0, at);
    result.high = constant(sign == '?' ? 1 : max_values, at);
    if (sign == '{') counts(result, at);
    if (sees_any("?*+{")) fail("this repeats a repetition; put the first in brackets");
    return result;
  }

  // What follows "{": "n}", "a,b}", "a,}" or ",b}".
  void counts(Pattern& repeat, text::Position opened) {
    const std::size_t size = rest_.find('}');
    if (size == std::string_view::npos) throw ShapeError{opened, "this { is not closed"};
    Lexer lexer(rest_.substr(0, size + 1), here());
    rest_.remove_prefix(size + 1);
    if (!lexer.sees(",")) repeat.low = parse_arithmetic(lexer, scopes_);
    if (lexer.sees("..")) lexer.fail_expecting("a comma, as in {1,10}");
    repeat.is_fixed = !lexer.accept(",");
    if (repeat.is_fixed || !lexer.sees("}"))
      repeat.high = repeat.is_fixed ? repeat.low : parse_arithmetic(lexer, scopes_);
    lexer.expect("}");
  }

  const Token& written_;
  std::string_view rest_;
  Scopes& scopes_;
};

}  // namespace

Pattern parse_pattern(const Token& written, Scopes& scopes) {
  return PatternParser(written, scopes).parse();
}

std::string alphabet_of(const Token& written) {
  std::string letters;
  for (std::size_t at = 0; at < written.text.size(); ++at) {
    const char first = written.text[at];
    if (at + 2 < written.text.size() && written.text[at + 1] == '-') at += 2;
    add_letters(letters, first, written.text[at], written.at);
  }
  if (letters.empty()) throw ShapeError{written.at, "an alphabet needs at least one character"};
  return letters;
}

}  // namespace clove::shape
