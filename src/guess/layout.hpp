// A layout says how many values each line holds and which lines repeat, but nothing of the values.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "guess/inputs.hpp"

namespace clove::guess {

// A way to get a count from one or two earlier values.
struct Formula {
  std::string_view spelling;
  double cost;  // the rarer in real problems, the higher
  std::int64_t (*apply)(std::int64_t first, std::int64_t second);

  [[nodiscard]] bool is_plain() const { return spelling == "{0}"; }
  [[nodiscard]] bool is_common() const { return is_plain() || spelling == "{0}-1"; }
  [[nodiscard]] bool takes_two() const { return spelling.find("{1}") != std::string_view::npos; }
  // Nothing if an operand or the result is negative, or too large for a count.
  [[nodiscard]] std::optional<std::size_t> of(std::int64_t first, std::int64_t second) const;
};

// The cheapest first.
std::span<const Formula> formulas();

// An earlier value: a field of the latest line that a clause read, or the turn that a repeat is in.
struct Operand {
  static constexpr std::size_t turn = SIZE_MAX;

  std::size_t clause = 0;
  std::size_t field = 0;

  bool operator==(const Operand&) const = default;
};

struct Count {
  enum class Kind { formula, constant, unprinted };

  Kind kind = Kind::unprinted;
  const Formula* formula = nullptr;
  std::array<Operand, 2> operands = {};  // the same one twice, if the formula takes only one
  std::size_t constant = 0;
  const Line* sentinel = nullptr;  // ends an unprinted repeat; without one, the file does
};

struct Clause {
  enum class Kind {
    row,         // some single fields, and then a list if there is a count
    tagged_row,  // its first token says how long it is, as in queries of several kinds
    repeat       // of the clauses between this one and `end`
  };

  Kind kind = Kind::row;
  std::size_t fields = 0;
  std::optional<Count> count = {};
  std::size_t end = 0;
  bool is_borne_out = false;  // of a repeat: by the lines that its turns would take

  // What reading has shown. Bit i stands for field i, and bit `fields` for the list.
  std::uint32_t has_words = 0;
  std::uint32_t has_numbers = 0;
  std::uint32_t has_non_integers = 0;
  std::map<std::string_view, std::size_t> width_by_tag = {};

  [[nodiscard]] bool uses(Operand operand) const {
    return count && count->formula &&
           (count->operands[0] == operand || count->operands[1] == operand);
  }
};

using Layout = std::vector<Clause>;

// One pass through a clause: where it starts, and its number of tokens or of turns.
struct Visit {
  const Token* start = nullptr;
  std::size_t size = 0;
};

using Visits = std::vector<std::vector<Visit>>;  // by clause

// A place in one input, reached by following a layout.
class Cursor {
 public:
  explicit Cursor(const Input& input, Visits* visits = nullptr) : input_(&input), visits_(visits) {}

  [[nodiscard]] const Input& input() const { return *input_; }
  [[nodiscard]] std::size_t lines_read() const { return next_; }
  [[nodiscard]] std::span<const Line> rest() const {
    return std::span(input_->lines).subspan(next_);
  }

  // `index` is the number of the clause at hand, whose fields are on the next line.
  [[nodiscard]] std::optional<std::int64_t> value_of(Operand operand, std::size_t index) const;
  [[nodiscard]] std::optional<std::size_t> value_of(const Count& count, std::size_t index) const;
  // How many tokens the row would take, if it fits here. An empty list takes no line.
  [[nodiscard]] std::optional<std::size_t> width_of(const Clause& row, std::size_t index) const;
  [[nodiscard]] std::size_t turns_of(std::size_t repeat) const { return marks_[repeat]; }

  // These say whether the input fits.
  bool read(Layout& layout, std::size_t first, std::size_t end);
  bool read_row(Clause& row, std::size_t index);
  bool start_repeat(const Clause& repeat, std::size_t index);
  bool finish_repeat(Layout& layout, std::size_t index);

  // Starts a turn, unless the repeat is over.
  bool next_turn(const Clause& repeat, std::size_t index);

 private:
  void mark(std::size_t index, std::size_t value);
  [[nodiscard]] const Token* next_token() const;

  const Input* input_;
  Visits* visits_;
  std::size_t next_ = 0;
  std::vector<std::size_t> marks_;  // by clause: the line that a row read, or a repeat's turn
};

}  // namespace clove::guess
