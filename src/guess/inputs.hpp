// The samples, cut into lines and tokens.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "guess/guess.hpp"

namespace clove::guess {

bool is_ascii(std::string_view text);

struct Token {
  enum class Kind : std::uint8_t {
    integer,  // as a program prints one, and within 64 bits
    digits,   // with a leading zero, or too many
    real,
    word
  };

  std::string_view text;
  std::int64_t value = 0;  // of an integer
  Kind kind = Kind::word;

  [[nodiscard]] bool can_be_tag() const {
    return kind == Kind::word ? is_ascii(text) : kind == Kind::integer && value >= 0 && value <= 6;
  }
};

// Never empty: blank lines are left out.
struct Line {
  std::span<const Token> tokens;
  std::int64_t number = 0;

  [[nodiscard]] bool has_same_text(const Line& other) const;
};

struct Input {
  std::string name;
  std::string text;  // printable characters, with spaces and LFs between the tokens
  std::vector<Line> lines;
};

// All tokens lie in one array, so their addresses say which was read first.
class Inputs {
 public:
  explicit Inputs(const std::vector<Sample>& samples);
  Inputs(const Inputs&) = delete;
  Inputs& operator=(const Inputs&) = delete;

  [[nodiscard]] std::span<const Input> all() const { return inputs_; }
  // They are left out.
  [[nodiscard]] std::size_t empty_samples() const { return empty_samples_; }

 private:
  void add_lines(Input& input, const std::vector<std::string_view>& lines, bool are_spaces_cells);

  std::vector<Input> inputs_;
  std::vector<Token> tokens_;
  std::size_t empty_samples_ = 0;
};

}  // namespace clove::guess
