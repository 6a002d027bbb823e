// The one scanner of source code. It knows comments and literals, and no grammar.
#pragma once

#include <string_view>
#include <vector>

namespace clove::building {

enum class Syntax {
  c,       // C and C++: also directives, raw strings and 1'000
  script,  // Python and the shell: a comment starts with #
  braces,  // Java, Kotlin, Rust, Go and JavaScript
};

struct Token {
  enum class Kind { name, number, literal, directive, symbol };

  Kind kind = Kind::symbol;
  // A view into the source, never empty. A literal has its quotes, and a directive is its whole
  // line without the line end. A symbol is one byte, or "::".
  std::string_view text;

  // What stands between the quotes of a literal, with its escapes as they are.
  [[nodiscard]] std::string_view contents() const;

  bool operator==(std::string_view other) const { return text == other; }
};

// Without spaces and comments. Any bytes will do: a quote that is never closed is a symbol.
std::vector<Token> tokens_of(std::string_view source, Syntax syntax);

}  // namespace clove::building
