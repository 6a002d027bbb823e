#include "guess/rules.hpp"

#include "guess/outline.hpp"

namespace clove::guess {

std::string Rule::with_names(std::string_view form) const {
  return guess::with_names(form, column, other);
}

RuleSet::RuleSet(std::span<const Rule> rules, double least_bits) {
  for (const Rule& rule : rules) {
    if (rule.bits < least_bits) continue;
    if (!rules_.empty() && rule.tightens(*rules_.back())) rules_.pop_back();
    rules_.push_back(&rule);
  }
}

std::vector<const Rule*> RuleSet::all(Rule::Kind kind, const Column& column) const {
  std::vector<const Rule*> found;
  for (const Rule* rule : rules_) {
    if (rule->kind == kind && rule->column == &column) found.push_back(rule);
  }
  return found;
}

const Rule* RuleSet::find(Rule::Kind kind, const Column& column) const {
  const std::vector<const Rule*> found = all(kind, column);
  return found.empty() ? nullptr : found[0];
}

}  // namespace clove::guess
