// The words of a shape.
#pragma once

#include "shape/syntax/tree.hpp"

namespace clove::shape {

struct Token {
  enum class Kind { name, number, quoted, symbol, line_end, end };

  Kind kind = Kind::end;
  std::string text = {};  // without quotes and escapes
  text::Position at = {};
  Exact number = 0;  // a whole number of 10^-decimals
  int decimals = 0;
};

// Reserved words are symbols. Words added to the language later must be names, known by where they
// stand, so that they take no name away from an older shape.
class Lexer {
 public:
  explicit Lexer(std::string_view text, text::Position start = {});

  [[nodiscard]] const Token& peek() const { return next_; }
  [[nodiscard]] Token peek_second() const;
  Token take();
  // The text between the slash that is next and the one that closes it.
  Token take_pattern();
  void skip_line_ends();
  // What is written from the next token to the end of its line, less a comment.
  [[nodiscard]] std::string_view rest_of_line() const;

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
  std::string_view from_next_;
  text::Position at_;
  Token next_;
};

}  // namespace clove::shape
