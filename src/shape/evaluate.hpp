// Working out expressions. Overflow, division by zero and a bad index are ShapeErrors.
#pragma once

#include "shape/syntax.hpp"

namespace clove::shape {

std::int64_t apply(Operator op, std::int64_t left, std::int64_t right, text::Position at);

// leaf() gives the value of a variable, an element or a sum.
template <class Leaf>
std::int64_t evaluate(const Expression& expression, const Leaf& leaf) {
  const auto operand = [&](std::size_t index) {
    return evaluate(expression.operands[index], leaf);
  };
  switch (expression.op) {
    case Operator::number:
      return expression.number;
    case Operator::variable:
    case Operator::element:
    case Operator::sum:
      return leaf(expression);
    case Operator::both:
      return operand(0) != 0 && operand(1) != 0;
    case Operator::either:
      return operand(0) != 0 || operand(1) != 0;
    case Operator::negation:
      return operand(0) == 0;
    default: {
      const std::int64_t left = operand(0);
      return apply(expression.op, left, operand(1), expression.at);
    }
  }
}

// The values drawn or read so far.
class State {
 public:
  explicit State(const Syntax& syntax);

  [[nodiscard]] std::int64_t value_of(const Expression& expression) const;
  [[nodiscard]] choice::Range range_of(const Item& item) const;  // an empty one is a ShapeError

  // Whether the guard could still hold if `variable` were `value`.
  bool allows(const Guard& guard, Id variable, std::int64_t value);

  // Gives a variable its value, or a list its next one, and adds to the sums that it feeds.
  void set(Id variable, std::int64_t value);
  void start_list(Id variable, std::int64_t first_index, std::int64_t length);

  // " when n = 3, k = 0", for a message.
  [[nodiscard]] std::string circumstances(
      std::initializer_list<const Expression*> expressions) const;

  std::vector<std::int64_t> sums;
  std::vector<std::optional<std::int64_t>> turns_left;  // of each loop under way

 private:
  struct Slot {
    std::int64_t value = 0;
    std::int64_t first_index = 1;
    std::vector<std::int64_t> elements;
  };

  [[nodiscard]] std::int64_t guess(const Expression& expression, Id first_unknown,
                                   Outlook outlook) const;
  [[nodiscard]] std::int64_t guess_rest(const Term& term, std::size_t depth, Id first_unknown,
                                        Outlook outlook) const;
  [[nodiscard]] std::int64_t guess_sum(Id sum, Id variable, Outlook outlook) const;

  const Syntax& syntax_;
  std::vector<Slot> slots_;
};

}  // namespace clove::shape
