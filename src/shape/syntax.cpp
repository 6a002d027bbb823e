#include "shape/syntax.hpp"

#include <algorithm>

namespace clove::shape {

std::vector<Id> Expression::variables() const {
  std::vector<Id> ids;
  for_each_part([&ids](const Expression& part) {
    if (part.op == Operator::variable || part.op == Operator::element) ids.push_back(part.id);
  });
  return ids;
}

std::optional<Id> Expression::last_variable() const {
  std::optional<Id> last;
  for_each_part([&last](const Expression& part) {
    if (part.op == Operator::variable || part.op == Operator::element)
      last = std::max(last.value_or(0), part.id);
  });
  return last;
}

bool Expression::has_sum() const {
  return op == Operator::sum || std::ranges::any_of(operands, &Expression::has_sum);
}

}  // namespace clove::shape
