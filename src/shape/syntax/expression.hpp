// The arithmetic and the conditions of a shape.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "shape/programs/exact.hpp"
#include "text/error.hpp"

namespace clove::shape {

// Variables, loops, sums and prev() slots are each numbered in the order in which they appear.
using Id = std::size_t;

// Thrown inside this room. Shape turns it into a message with the file's name and line.
struct ShapeError {
  text::Position at;
  std::string message;
  bool too_large = false;
};

enum class Operator {
  number,
  quoted,
  // These read the variable `id`.
  variable,
  element,   // the operand is the index
  count,     // the operand is what is counted
  size,      // len() of a bag
  smallest,  // min(a)
  largest,   // max(a)
  // These read the prev() slot or the sum `id`.
  previous,  // the operand stands in for it in the first turn
  sum,
  length,  // of the word that its operand gives
  // The rest have two operands, but for `absolute` and `negation`.
  add,
  subtract,
  multiply,
  divide,
  divide_down,
  divide_up,
  remainder,
  power,
  min,
  max,
  gcd,
  absolute,
  less,
  at_most,
  equal,
  unequal,
  at_least,
  greater,
  both,
  either,
  negation
};

struct Expression {
  Operator op = Operator::number;
  text::Position at = {};
  Id id = 0;
  std::vector<Expression> operands = {};
  Exact number = 0;       // or the code of a word
  std::string text = {};  // what stood in quotes
  int decimals = 0;       // the value is a whole number of 10^-decimals
  bool is_word = false;

  template <class Visit>
  void for_each_part(Visit&& visit) const {
    visit(*this);
    for (const Expression& operand : operands) operand.for_each_part(visit);
  }

  template <class Test>
  [[nodiscard]] bool any_part(Test test) const {
    bool found = false;
    for_each_part([&](const Expression& part) { found = found || test(part); });
    return found;
  }

  [[nodiscard]] bool reads_variable() const {
    return op >= Operator::variable && op <= Operator::largest;
  }
  [[nodiscard]] bool is_comparison() const {
    return op >= Operator::less && op <= Operator::greater;
  }
  [[nodiscard]] bool is_condition() const { return op >= Operator::less; }

  // The variables that it reads, and the one of them that is drawn last.
  [[nodiscard]] std::vector<Id> variables() const;
  [[nodiscard]] std::optional<Id> last_variable() const;
  [[nodiscard]] bool has(Operator wanted) const;
  [[nodiscard]] bool is_constant() const;
  [[nodiscard]] int size() const;  // in parts
};

Expression constant(Exact value, text::Position at = {});
Expression reading(Id variable, text::Position at = {});
// Replaces each part for which replacement() gives something.
template <class Replacement>
void replace_parts(Expression& expression, const Replacement& replacement) {
  if (std::optional<Expression> other = replacement(expression)) {
    expression = std::move(*other);
    return;
  }
  for (Expression& operand : expression.operands) replace_parts(operand, replacement);
}

Expression combined(Operator op, text::Position at, Expression left, Expression right);

// What an operator of arithmetic or a comparison gives. Division by zero is a ShapeError.
Exact apply(Operator op, const Exact& left, const Exact& right, text::Position at);

// With its decimal point, and cut short if it is very long.
std::string shown(const Exact& value, int decimals = 0);

}  // namespace clove::shape
