#include "statement/linear.hpp"

#include <cmath>

namespace clove::statement {

Linear& Linear::add(const Linear& other, Number factor) {
  constant += factor * other.constant;
  for (const auto& [field, weight] : other.weights) {
    if ((weights[field] += factor * weight) == 0) weights.erase(field);
  }
  return *this;
}

std::optional<Linear> linear_of(const Term& term) {
  if (term.is_number()) return Linear{term.value};
  if (term.is_field()) return Linear{0, {{term.index, 1}}};
  if (!term.is("+") && !term.is("-") && !term.is("*")) return std::nullopt;
  std::optional<Linear> first = linear_of(term.operands[0]);
  const std::optional<Linear> second = linear_of(term.operands[1]);
  if (!first || !second) return std::nullopt;
  if (!term.is("*")) return first->add(*second, term.is("+") ? 1 : -1);
  if (first->weights.empty()) return Linear().add(*second, first->constant);
  if (second->weights.empty()) return Linear().add(*first, second->constant);
  return std::nullopt;
}

Term term_of(const Linear& linear) {
  std::vector<Term> added;
  std::vector<Term> subtracted;
  for (const auto& [field, weight] : linear.weights) {
    const Term term = field_term(field);
    (weight > 0 ? added : subtracted)
        .push_back(std::abs(weight) == 1 ? term : operation("*", {number(std::abs(weight)), term}));
  }
  if (linear.constant != 0)
    (linear.constant > 0 ? added : subtracted).push_back(number(std::abs(linear.constant)));
  Term total = added.empty() ? number(0) : added[0];
  for (std::size_t i = 1; i < added.size(); ++i) total = operation("+", {total, added[i]});
  for (const Term& term : subtracted) total = operation("-", {total, term});
  return total;
}

Term difference(const Term& first, const Term& second) {
  if (second == number(0)) return first;
  Term term = operation("-", {first, second});
  const std::optional<Linear> linear = linear_of(term);
  return linear ? term_of(*linear) : term;
}

}  // namespace clove::statement
