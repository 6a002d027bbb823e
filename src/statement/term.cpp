#include "statement/term.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "guess/patterns.hpp"

namespace clove::statement {
namespace {

std::optional<Number> worked_out(std::string_view operation, Number first, Number second) {
  if (operation == "+") return first + second;
  if (operation == "-") return first - second;
  if (operation == "*") return first * second;
  if (operation == "/") return first / second;
  if (operation == "^") return std::pow(first, second);
  if (operation == "floor") return std::floor(first);
  return std::nullopt;
}

bool fits(Number value) { return std::abs(value) <= 0x1p63L; }

std::string spelled_number(Number value) {
  // 2.5 * 10^5 may be off in its last bit.
  if (std::abs(value) < 0x1p63L && std::abs(value - std::round(value)) < 1e-12L)
    return guess::spelled(std::llround(value));
  std::string digits = fmt::format("{:.12f}", static_cast<double>(value));
  return digits.erase(digits.find_last_not_of('0') + 1);
}

int precedence_of(const Term& term) {
  if (term.is("floor")) return precedence_of(term.operands[0]);
  if (term.is("+") || term.is("-") || (term.is_number() && term.value < 0)) return 1;
  if (term.is("*") || term.is("/") || term.is("%")) return 2;
  return term.is("^") ? 3 : 4;
}

}  // namespace

void Term::for_each(const std::function<void(const Term&)>& visit) const {
  visit(*this);
  if (kind != Kind::operation) return;
  for (const Term& operand : operands) operand.for_each(visit);
}

bool Term::has(const std::function<bool(const Term&)>& test) const {
  bool found = false;
  for_each([&](const Term& part) { found = found || test(part); });
  return found;
}

Term operation(std::string text, std::vector<Term> operands) {
  if (std::ranges::all_of(operands, &Term::is_number)) {
    const auto result = worked_out(text, operands.front().value, operands.back().value);
    if (result && fits(*result)) return number(*result);
  }
  return {Term::Kind::operation, std::move(text), std::move(operands)};
}

std::string spelled(const Term& term, const std::function<std::string(std::size_t)>& name_of) {
  if (term.is_number()) return spelled_number(term.value);
  if (term.is_field()) return name_of(term.index);
  std::vector<std::string> parts;
  const int precedence = precedence_of(term);
  for (const Term& operand : term.operands) {
    const bool is_loose =
        precedence < 4 && !term.is("floor") &&
        precedence_of(operand) < precedence + (parts.empty() && precedence < 3 ? 0 : 1);
    parts.push_back(is_loose ? '(' + spelled(operand, name_of) + ')' : spelled(operand, name_of));
  }
  if (term.kind != Term::Kind::operation)
    return fmt::format("{}{}", term.text, fmt::join(parts, ""));
  if (term.is("floor")) return parts[0];
  if (term.is("item")) return fmt::format("{}[{}]", parts[0], parts[1]);
  if (term.is("-") && parts[0] == "0") return '-' + parts[1];
  if (precedence < 4) return parts[0] + term.text + parts[1];
  return fmt::format("{}({})", term.text, fmt::join(parts, ", "));
}

}  // namespace clove::statement
