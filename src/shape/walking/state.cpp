#include "shape/walking/state.hpp"

#include <algorithm>
#include <set>

namespace clove::shape {

std::int64_t State::Slot::count_of(Wide element) const {
  const auto found = counts.find(static_cast<std::int64_t>(element));
  return found != counts.end() && found->first == element ? found->second : 0;
}

void State::Seen::keep_first(std::size_t count) {
  for (; in_order.size() > count; in_order.pop_back()) keys.erase(keys.find(*in_order.back()));
}

State::State(const Syntax& syntax, const std::vector<Uses>& uses)
    : turns_left(syntax.loops.size()),
      syntax_(syntax),
      uses_(uses),
      slots_(syntax.variables.size()),
      seen_(syntax.sums.size()),
      words_(syntax.codes) {
  totals_.sums.resize(syntax.sums.size());
  totals_.seen.resize(syntax.sums.size());
  totals_.lets.resize(syntax.lets);
  totals_.latest.resize(syntax.prev_slots.size());
  totals_.previous.resize(syntax.prev_slots.size());
  for (Id id = 0; id < syntax.variables.size(); ++id) {
    const Variable& variable = syntax.variables[id];
    if (variable.kind == Variable::Kind::bag || uses[id].is_picked_from)
      bags_.emplace(id, variable.holds_words());
  }
}

void State::restore(const Totals& totals) {
  totals_ = totals;
  for (Id sum = 0; sum < seen_.size(); ++sum) seen_[sum].keep_first(totals.seen[sum]);
  for (auto& [id, bag] : bags_) bag.undo_from(totals.bag_changes);
}

Exact State::value_of(const Expression& expression) const {
  const std::vector<Expression>& operands = expression.operands;
  if (expression.reads_variable()) return read(expression);
  switch (expression.op) {
    case Operator::number:
    case Operator::quoted:
      return expression.number;
    case Operator::previous: {
      const std::optional<std::int64_t> previous = totals_.previous[expression.id];
      return previous ? *previous : value_of(operands[0]);
    }
    case Operator::sum:
      return totals_.sums[expression.id];
    case Operator::length:
      return WordCodes::length_of(integer_of(operands[0]));
    case Operator::both:
      return holds(operands[0]) && holds(operands[1]);
    case Operator::either:
      return holds(operands[0]) || holds(operands[1]);
    case Operator::negation:
      return !holds(operands[0]);
    default: {
      const Exact left = value_of(operands[0]);
      return apply(expression.op, left, operands.size() > 1 ? value_of(operands[1]) : 0,
                   expression.at);
    }
  }
}

Exact State::read(const Expression& leaf) const {
  const Variable& variable = syntax_.variables[leaf.id];
  const Slot& slot = slots_[leaf.id];
  if (leaf.op == Operator::variable)
    return variable.kind == Variable::Kind::let ? totals_.lets[variable.store] : slot.value;
  if (variable.kind == Variable::Kind::bag) return read_bag(leaf);
  if (leaf.op == Operator::count) return slot.count_of(value_of(leaf.operands[0]).saturated());
  if (leaf.op != Operator::element) {
    if (slot.elements.empty())
      throw ShapeError{leaf.at, fmt::format("{} is empty, so it has no min or max", variable.name)};
    return leaf.op == Operator::smallest ? slot.smallest : slot.largest;
  }
  const Exact index = value_of(leaf.operands[0]);
  const Wide offset = index.saturated() - slot.first_index;
  if (offset >= 0 && offset < std::ssize(slot.elements))
    return slot.elements[static_cast<std::size_t>(offset)];
  throw ShapeError{
      leaf.at,
      fmt::format("there is no {}[{}]: the list has {}, from index {}", variable.name, shown(index),
                  text::counted(slot.elements.size(), "value"), slot.first_index)};
}

Exact State::read_bag(const Expression& leaf) const {
  const Bag& held = bag(leaf.id);
  if (leaf.op == Operator::size) return held.size();
  if (leaf.op == Operator::count) return held.count_of(value_of(leaf.operands[0]).saturated());
  if (held.size() == 0)
    throw ShapeError{leaf.at, fmt::format("{} is empty, so it has no min or max",
                                          syntax_.variables[leaf.id].name)};
  return leaf.op == Operator::smallest ? held.range().low : held.range().high;
}

bool State::holds(const Expression& condition) const { return value_of(condition).sign() != 0; }

std::int64_t State::integer_of(const Expression& expression) const {
  // Most bounds are a number or a name.
  if (expression.op == Operator::number && expression.number.fits_64_bits())
    return static_cast<std::int64_t>(expression.number.saturated());
  if (expression.op == Operator::variable &&
      syntax_.variables[expression.id].kind != Variable::Kind::let)
    return slots_[expression.id].value;
  const Exact value = value_of(expression);
  if (value.fits_64_bits()) return static_cast<std::int64_t>(value.saturated());
  throw ShapeError{expression.at,
                   fmt::format("{} overflows 64 bits{}{}", shown(value, expression.decimals),
                               expression.decimals > 0 ? " with its decimals" : "",
                               circumstances({&expression}))};
}

choice::Range State::range_of(Id variable) const {
  const Variable& declared = syntax_.variables[variable];
  if (declared.alternatives.empty()) return {integer_of(declared.low), integer_of(declared.high)};
  const ValueSet values = values_of(variable);
  if (!values.parts().empty()) return {values.parts().front().low, values.parts().back().high};
  return {integer_of(declared.alternatives[0].low), integer_of(declared.alternatives[0].high)};
}

ValueSet State::values_of(Id variable) const {
  std::vector<choice::Range> ranges;
  for (const Bounds& bounds : syntax_.variables[variable].alternatives)
    ranges.push_back({integer_of(bounds.low), integer_of(bounds.high)});
  return ValueSet(std::move(ranges));
}

choice::Range State::counts_of(const Pattern& repeat) const {
  return {std::clamp<std::int64_t>(integer_of(repeat.low), 0, max_values),
          std::clamp<std::int64_t>(integer_of(repeat.high), -1, max_values)};
}

void State::start_block(const Block& block) {
  for (const Id sum : block.sums) {
    totals_.sums[sum] = 0;
    seen_[sum].keep_first(totals_.seen[sum] = 0);
  }
}

void State::start_loop(Id loop) {
  for (const Id prev_slot : syntax_.loops[loop].prev_slots) totals_.latest[prev_slot].reset();
}

void State::start_turn(Id loop) {
  for (const Id prev_slot : syntax_.loops[loop].prev_slots)
    totals_.previous[prev_slot] = totals_.latest[prev_slot];
}

void State::set(Id variable, std::int64_t value) {
  const Variable& declared = syntax_.variables[variable];
  Slot& slot = slots_[variable];
  slot.value = value;
  if (declared.kind >= Variable::Kind::list) {
    slot.smallest = slot.elements.empty() ? value : std::min(slot.smallest, value);
    slot.largest = slot.elements.empty() ? value : std::max(slot.largest, value);
    slot.elements.push_back(value);
    if (uses_[variable].is_counted) ++slot.counts[value];
    if (declared.kind == Variable::Kind::word) return;
  }
  add_terms(variable, declared.is_list());
  remember(variable);
}

void State::assign(const Assignment& assignment) {
  totals_.lets[syntax_.variables[assignment.variable].store] = value_of(assignment.value);
  add_terms(assignment.variable, false);
}

bool State::change_bag(const BagChange& change) {
  Bag& held = bags_.at(change.bag);
  if (change.kind == BagChange::Kind::start) {
    held.clear();
    return true;
  }
  const bool puts = change.kind == BagChange::Kind::put;
  if (!puts && held.count_of(value_of(change.value).saturated()) == 0) return false;
  const std::int64_t value = integer_of(change.value);
  // Such a word could not be told from the rest of a line.
  if (change.value.is_word && (value == 0 || word_of(value).find(' ') != std::string::npos))
    throw ShapeError{change.value.at, "a word in a collection cannot be empty, or hold a space"};
  held.change(value, puts ? 1 : -1, totals_.bag_changes++);
  return true;
}

void State::start_list(Id variable, std::int64_t first_index, std::int64_t length) {
  Slot& slot = slots_[variable];
  slot.value = 0;
  slot.first_index = first_index;
  slot.length = length;
  slot.elements.clear();
  // Unlike clear(), this does not go through the buckets of the longest list so far.
  if (!slot.counts.empty()) slot.counts = decltype(slot.counts)();
  if (const Id own = syntax_.variables[variable].length;
      syntax_.variables[own].kind == Variable::Kind::index)
    set(own, length);
}

void State::finish_list(Id variable) {
  const Variable& declared = syntax_.variables[variable];
  if (Slot& slot = slots_[variable];
      declared.kind == Variable::Kind::word && uses_[variable].is_compared) {
    std::string word;
    for (const std::int64_t letter : slot.elements) word += static_cast<char>(letter);
    slot.value = words_.code_of(word);
    remember(variable);
  }
  if (uses_[variable].is_picked_from) {
    Bag& held = bags_.at(variable);
    held.clear();
    for (const std::int64_t element : slots_[variable].elements)
      held.change(element, 1, totals_.bag_changes++);
  }
  add_terms(variable, false);
}

void State::set_word(Id variable, std::string_view word) {
  if (syntax_.variables[variable].is_list()) return set(variable, words_.code_of(word));
  start_list(variable, 1, std::ssize(word));
  for (const char letter : word) set(variable, static_cast<unsigned char>(letter));
  finish_list(variable);
}

void State::remember(Id variable) {
  for (const Id prev_slot : uses_[variable].prev_slots)
    totals_.latest[prev_slot] = slots_[variable].value;
}

std::string State::key_of(const Term& term) const {
  std::string key;
  for (const Expression& part : term.values) {
    const std::int64_t value = integer_of(part);
    key.append(reinterpret_cast<const char*>(&value), sizeof value);
  }
  return key;
}

void State::add_terms(Id variable, bool per_element) {
  for (const Id id : uses_[variable].terms) {
    const Term& term = syntax_.terms[id];
    if (term.per_element != per_element) continue;
    Exact& sum = totals_.sums[term.sum];
    if (!syntax_.sums[term.sum].counts_repeats) {
      sum = sum + value_of(term.values[0]);
    } else if (const auto [key, is_new] = seen_[term.sum].keys.insert(key_of(term)); is_new) {
      seen_[term.sum].in_order.push_back(&*key);
      ++totals_.seen[term.sum];
    } else {
      sum = sum + 1;
    }
  }
}

bool State::would_repeat(Id variable, std::int64_t value, const std::vector<Id>& terms) {
  const Variable& declared = syntax_.variables[variable];
  slots_[variable].value = value;
  return std::ranges::any_of(terms, [&](Id id) {
    const Term& term = syntax_.terms[id];
    // The others read more of the list than there is so far.
    const bool is_known =
        !declared.is_list() || std::ranges::all_of(term.values, [](const Expression& it) {
          return it.op == Operator::variable;
        });
    return is_known && seen_[term.sum].keys.contains(key_of(term));
  });
}

const Term* State::broken_term(const std::vector<Id>& terms) const {
  for (const Id id : terms) {
    if (totals_.sums[syntax_.terms[id].sum].sign() > 0) return &syntax_.terms[id];
  }
  return nullptr;
}

std::string State::circumstances(std::initializer_list<const Expression*> expressions) const {
  std::set<Id> named;
  std::string text;
  for (const Expression* expression : expressions) {
    expression->for_each_part([&](const Expression& part) {
      if (part.op != Operator::variable || part.is_word || !named.insert(part.id).second) return;
      text += fmt::format("{}{} = {}", text.empty() ? " when " : ", ",
                          syntax_.variables[part.id].name, shown(read(part), part.decimals));
    });
  }
  return text;
}

}  // namespace clove::shape
