// The words of a shape.
#pragma once

#include "shape/syntax.hpp"

namespace clove::shape {

struct Token {
  enum class Kind { name, number, quoted, symbol, line_end, end };

  Kind kind = Kind::end;
  std::string text;  // without quotes and escapes
  text::Position at;
  std::int64_t number = 0;
};

// Reserved words are symbols. Words added to the language later must be names, known by where they
// stand, so that they take no name away from an older shape.
class Lexer {
 public:
  explicit Lexer(std::string_view text);

  [[nodiscard]] const Token& peek() const { return next_; }
  Token take();

  [[nodiscard]] bool sees(std::string_view word) const;
  bool accept(std::string_view word);
  void expect(std::string_view word);
  Token expect_name();
  [[noreturn]] void fail_expecting(std::string_view expected) const;

 private:
  Token scan();
  std::string_view consume(std::size_t size);
  void scan_number(Token& token);
  void scan_quoted(Token& token);

  std::string_view rest_;
  text::Position at_;
  Token next_;
};

}  // namespace clove::shape
