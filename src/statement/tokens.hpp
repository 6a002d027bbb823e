// Prose and formulas as one stream of tokens, alike for LaTeX, Unicode and plain text.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace clove::statement {

using Number = long double;  // exact for every 64-bit integer

struct Token {
  enum class Kind { word, name, number, sign, quoted };

  Kind kind = Kind::sign;
  std::string text = {};  // a sign has one spelling: "<=" for \le, \leq and ≤
  Number value = 0;
  bool follows_space = false;
  int math = 0;  // which pair of dollars it is in, from 1 on

  [[nodiscard]] bool is(std::string_view sign) const { return kind == Kind::sign && text == sign; }
  [[nodiscard]] bool is_relation() const {
    return is("<") || is("<=") || is(">") || is(">=") || is("=") || is("!=") || is(" in ");
  }
};

struct Symbol {
  std::size_t size = 0;    // in the text
  std::string_view means;  // the sign; " " for a space, and empty for mere typesetting
};

// The character, sign or LaTeX command that `text` starts with.
Symbol first_symbol(std::string_view text);

// In a format block, which `is_math`, every word is a name.
std::vector<Token> tokens_of(std::string_view paragraph, bool is_math);

constexpr bool is_letter(char byte) {
  return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

}  // namespace clove::statement
