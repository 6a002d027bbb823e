#include "shape/evaluate.hpp"

#include <algorithm>
#include <set>

namespace clove::shape {
namespace {

std::int64_t power(std::int64_t base, std::int64_t exponent, text::Position at) {
  if (exponent < 0) throw ShapeError{at, fmt::format("the exponent {} is negative", exponent)};
  std::int64_t result = 1;
  // Past 64 factors, only 0, 1 and -1 have not overflowed, and for those parity is what counts.
  for (auto left = std::min(exponent, 64 + exponent % 2); left > 0; --left) {
    result = apply(Operator::multiply, result, base, at);
  }
  return result;
}

}  // namespace

std::int64_t apply(Operator op, std::int64_t left, std::int64_t right, text::Position at) {
  std::int64_t result = 0;
  const auto checked = [&](bool overflows, const char* sign) {
    if (overflows) throw ShapeError{at, fmt::format("{}{}{} overflows 64 bits", left, sign, right)};
    return result;
  };
  switch (op) {
    case Operator::add:
      return checked(__builtin_add_overflow(left, right, &result), " + ");
    case Operator::subtract:
      return checked(__builtin_sub_overflow(left, right, &result), " - ");
    case Operator::multiply:
      return checked(__builtin_mul_overflow(left, right, &result), " * ");
    case Operator::divide:
    case Operator::remainder:
      if (right == 0) throw ShapeError{at, "division by zero"};
      checked(left == INT64_MIN && right == -1, " / ");
      return op == Operator::divide ? left / right : left % right;
    case Operator::power:
      return power(left, right, at);
    case Operator::min:
      return std::min(left, right);
    case Operator::max:
      return std::max(left, right);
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

State::State(const Syntax& syntax)
    : sums(syntax.sums),
      turns_left(syntax.loops.size()),
      syntax_(syntax),
      slots_(syntax.variables.size()) {}

std::int64_t State::value_of(const Expression& expression) const {
  return evaluate(expression, [this](const Expression& leaf) {
    if (leaf.op == Operator::sum) return sums[leaf.id];
    const Slot& slot = slots_[leaf.id];
    if (leaf.op == Operator::variable) return slot.value;
    const std::int64_t index = value_of(leaf.operands[0]);
    const std::uint64_t offset = choice::Range{slot.first_index, index}.span();
    if (offset < slot.elements.size()) return slot.elements[offset];
    throw ShapeError{leaf.at,
                     fmt::format("there is no {}[{}]: the list has {}, from index {}",
                                 syntax_.variables[leaf.id].name, index,
                                 text::counted(slot.elements.size(), "value"), slot.first_index)};
  });
}

choice::Range State::range_of(const Item& item) const {
  const choice::Range range{value_of(item.low), value_of(item.high)};
  if (range.low <= range.high) return range;
  throw ShapeError{item.low.at, fmt::format("the range {}..{} is empty{}", range.low, range.high,
                                            circumstances({&item.low, &item.high}))};
}

void State::set(Id variable, std::int64_t value) {
  slots_[variable].value = value;
  if (syntax_.variables[variable].kind == Variable::Kind::list)
    slots_[variable].elements.push_back(value);
  for (const Id id : syntax_.variables[variable].terms) {
    const Term& term = syntax_.terms[id];
    sums[term.sum] = apply(Operator::add, sums[term.sum], value_of(term.value), term.value.at);
  }
}

void State::start_list(Id variable, std::int64_t first_index, std::int64_t length) {
  slots_[variable].first_index = first_index;
  slots_[variable].elements.clear();
  if (const Id own = syntax_.variables[variable].length;
      syntax_.variables[own].kind == Variable::Kind::index)
    set(own, length);
}

std::string State::circumstances(std::initializer_list<const Expression*> expressions) const {
  std::set<Id> named;
  std::string text;
  for (const Expression* expression : expressions) {
    expression->for_each_part([&](const Expression& part) {
      if (part.op != Operator::variable || !named.insert(part.id).second) return;
      text += fmt::format("{}{} = {}", text.empty() ? " when " : ", ",
                          syntax_.variables[part.id].name, slots_[part.id].value);
    });
  }
  return text;
}

bool State::allows(const Guard& guard, Id variable, std::int64_t value) {
  slots_[variable].value = value;
  try {
    return evaluate(guard.condition, [&](const Expression& leaf) {
             return leaf.op == Operator::sum ? guess_sum(leaf.id, variable, guard.outlook)
                                             : value_of(leaf);
           }) != 0;
  } catch (const ShapeError&) {
    return true;  // a guess proves nothing; the `require` itself will tell
  }
}

std::int64_t State::guess(const Expression& expression, Id first_unknown, Outlook outlook) const {
  return evaluate(expression, [&](const Expression& leaf) {
    if (leaf.op == Operator::sum || leaf.id < first_unknown) return value_of(leaf);
    const choice::Range extremes = syntax_.variables[leaf.id].extremes;
    return outlook == Outlook::least ? extremes.low : extremes.high;
  });
}

// What a term adds in all the turns of its loops from `depth` inwards.
std::int64_t State::guess_rest(const Term& term, std::size_t depth, Id first_unknown,
                               Outlook outlook) const {
  std::int64_t total = guess(term.value, first_unknown, outlook);
  for (; depth < term.loops.size(); ++depth) {
    const Loop& loop = syntax_.loops[term.loops[depth]];
    const std::int64_t span = apply(Operator::subtract, guess(loop.last, first_unknown, outlook),
                                    guess(loop.first, first_unknown, outlook), {});
    total = apply(Operator::multiply, total,
                  std::max<std::int64_t>(apply(Operator::add, span, 1, {}), 0), {});
  }
  return total;
}

// The sum at the end, if all that is drawn after `variable` is at its least or at its most.
std::int64_t State::guess_sum(Id sum, Id variable, Outlook outlook) const {
  std::int64_t total = sums[sum];
  for (const Term& term : syntax_.terms) {
    if (term.sum != sum) continue;
    std::size_t depth = 0;
    for (; depth < term.loops.size() && turns_left[term.loops[depth]]; ++depth) {
      const Id loop = term.loops[depth];
      const std::int64_t turn =
          guess_rest(term, depth + 1, syntax_.loops[loop].first_inside, outlook);
      total =
          apply(Operator::add, total, apply(Operator::multiply, turn, *turns_left[loop], {}), {});
    }
    if (term.trigger >= variable)
      total = apply(Operator::add, total, guess_rest(term, depth, variable + 1, outlook), {});
  }
  return total;
}

}  // namespace clove::shape
