#include "shape/syntax/expression.hpp"

#include <algorithm>

#include "shape/programs/decimals.hpp"
#include "shape/programs/gcd.hpp"
#include "shape/programs/power.hpp"
#include "shape/programs/rounding.hpp"

namespace clove::shape {
namespace {

Exact result_of(Operator op, const Exact& left, const Exact& right) {
  switch (op) {
    case Operator::add:
      return left + right;
    case Operator::subtract:
      return left - right;
    case Operator::multiply:
      return left * right;
    case Operator::divide:
      return left / right;
    case Operator::divide_down:
      return divide_down(left, right);
    case Operator::divide_up:
      return divide_up(left, right);
    case Operator::remainder:
      return left % right;
    case Operator::power:
      return power(left, right);
    case Operator::min:
      return std::min(left, right);
    case Operator::max:
      return std::max(left, right);
    case Operator::gcd:
      return greatest_divisor(left, right);
    case Operator::absolute:
      return left * left.sign();
    case Operator::less:
      return left < right;
    case Operator::at_most:
      return left <= right;
    case Operator::equal:
      return left == right;
    case Operator::unequal:
      return left != right;
    case Operator::at_least:
      return left >= right;
    default:
      return left > right;
  }
}

}  // namespace

std::vector<Id> Expression::variables() const {
  std::vector<Id> ids;
  for_each_part([&ids](const Expression& part) {
    if (part.reads_variable()) ids.push_back(part.id);
  });
  return ids;
}

std::optional<Id> Expression::last_variable() const {
  std::optional<Id> last;
  for_each_part([&last](const Expression& part) {
    if (part.reads_variable()) last = std::max(last.value_or(0), part.id);
  });
  return last;
}

bool Expression::has(Operator wanted) const {
  return any_part([wanted](const Expression& part) { return part.op == wanted; });
}

bool Expression::is_constant() const {
  return !last_variable() && !has(Operator::sum) && !has(Operator::previous);
}

int Expression::size() const {
  int parts = 0;
  for_each_part([&parts](const Expression&) { ++parts; });
  return parts;
}

Expression constant(Exact value, text::Position at) {
  return {.at = at, .number = std::move(value)};
}

Expression reading(Id variable, text::Position at) { return {Operator::variable, at, variable}; }

Expression combined(Operator op, text::Position at, Expression left, Expression right) {
  Expression result{op, at};
  result.operands.push_back(std::move(left));
  result.operands.push_back(std::move(right));
  return result;
}

Exact apply(Operator op, const Exact& left, const Exact& right, text::Position at) {
  try {
    return result_of(op, left, right);
  } catch (const std::domain_error& error) {
    throw ShapeError{at, error.what()};
  }
}

std::string shown(const Exact& value, int decimals) {
  if (value.fits_64_bits())
    return decimal_text(static_cast<std::int64_t>(value.saturated()), decimals);
  std::string digits;
  for (Exact rest = value * value.sign(); rest != 0; rest = rest / 10)
    digits += static_cast<char>('0' + (rest % 10).saturated());
  const auto width = static_cast<std::size_t>(decimals);
  digits.resize(std::max(digits.size(), width + 1), '0');
  if (decimals > 0) digits.insert(width, ".");
  if (value.sign() < 0) digits += '-';
  return text::shortened(std::string(digits.rbegin(), digits.rend()), 60);
}

}  // namespace clove::shape
