#include "shape/generating/steering.hpp"

#include <algorithm>
#include <numeric>

#include "shape/analysis/interval_analysis.hpp"

namespace clove::shape {

bool Steering::allows(const std::vector<Guard>& guards, Id variable, choice::Range candidates) {
  if (guards.empty()) return true;
  ++tries;
  IntervalAnalysis intervals(state_, analysis_.extremes, variable,
                             {candidates.low, candidates.high});
  for (const Guard& guard : guards) {
    if (intervals.allows(guard)) continue;
    refusal = &guard;
    return false;
  }
  return true;
}

bool Steering::accepts(Id variable, std::int64_t value, const ElementRules* rules) {
  const Variable& declared = state_.syntax().variables[variable];
  const Constraints& constraints = analysis_.constraints[variable];
  if (rules != nullptr && rules->fault_of(value) != nullptr) return false;
  if (rules != nullptr && declared.is_text()) {
    value = static_cast<unsigned char>(rules->item().alphabet[static_cast<std::size_t>(value)]);
  } else if (!constraints.unique_terms.empty() &&
             state_.would_repeat(variable, value, constraints.unique_terms)) {
    return false;
  }
  return allows(constraints.guards, variable, {value, value});
}

std::optional<std::int64_t> Steering::settle(Id variable, choice::Range range, std::int64_t value,
                                             ElementRules* rules) {
  refusal = nullptr;
  if (accepts(variable, value, rules)) return value;
  const Variable& declared = state_.syntax().variables[variable];
  if (declared.is_text()) {
    for (std::int64_t step = 1, size = range.high - range.low + 1; step < size; ++step) {
      const std::int64_t letter = range.low + (value - range.low + step) % size;
      if (accepts(variable, letter, rules)) return letter;
    }
    return std::nullopt;
  }
  const std::vector<Guard>& guards = analysis_.constraints[variable].guards;
  if (!allows(guards, variable, range)) return std::nullopt;
  std::optional<std::int64_t> near = nearest(guards, variable, range, value);
  if (near && rules != nullptr) near = rules->next_free(range, *near);
  // What is taken already is passed on either side, further and further out.
  for (Wide step = 0; near && step < 16; ++step) {
    const Wide next = *near + (step % 2 == 0 ? -step / 2 : step / 2 + 1);
    if (next >= range.low && next <= range.high &&
        accepts(variable, static_cast<std::int64_t>(next), rules))
      return static_cast<std::int64_t>(next);
  }
  return by_luck(variable, range, rules);
}

std::optional<std::int64_t> Steering::settle_among(Id variable, const ValueSet& allowed,
                                                   choice::Range range, std::int64_t value,
                                                   ElementRules* rules) {
  const std::vector<choice::Range>& parts = allowed.parts();
  for (std::size_t passed = 0, own = allowed.part_nearest(value); passed < parts.size(); ++passed) {
    const choice::Range& part = parts[(own + passed) % parts.size()];
    const choice::Range open{std::max(part.low, range.low), std::min(part.high, range.high)};
    if (open.low > open.high) continue;
    if (const auto settled = settle(variable, open, open.clamp(value), rules)) return settled;
  }
  return std::nullopt;
}

std::optional<std::int64_t> Steering::settle_in(Id variable, const Bag& bag, std::int64_t choice) {
  refusal = nullptr;
  if (!state_.syntax().variables[variable].holds_words())
    choice = nearest(analysis_.constraints[variable].guards, variable, bag.range(), choice)
                 .value_or(choice);
  auto above = bag.counts().lower_bound(choice);
  auto below = std::make_reverse_iterator(above);
  for (int step = 0; step < 16; ++step) {
    if (above != bag.counts().end()) {
      if (accepts(variable, bag.value_of(above->first), nullptr)) return above->first;
      ++above;
    }
    if (below != bag.counts().rend()) {
      if (accepts(variable, bag.value_of(below->first), nullptr)) return below->first;
      ++below;
    }
  }
  return std::nullopt;
}

std::optional<std::int64_t> Steering::by_luck(Id variable, choice::Range range,
                                              const ElementRules* rules) {
  // The last free value among n takes n tries, but all n of them take only n log n.
  std::uint64_t taken = 0;
  for (const Id term : analysis_.constraints[variable].unique_terms)
    taken += state_.totals().seen[state_.syntax().terms[term].sum];
  for (std::uint64_t left = 2 * std::min(range.span(), taken + 8); random_ != nullptr && left > 0;
       --left, ++tries) {
    const std::int64_t value = random_->uniform(range);
    if (accepts(variable, value, rules)) return value;
  }
  return std::nullopt;
}

std::optional<std::int64_t> Steering::nearest(const std::vector<Guard>& guards, Id variable,
                                              choice::Range range, std::int64_t value) {
  const auto allowed = [&](std::int64_t low, std::int64_t high) {
    return allows(guards, variable, {low, high});
  };
  if (allowed(value, value)) return value;
  if (range.low == range.high) return std::nullopt;
  // Once a limit is used up, an end of the range is all that is left, for value after value.
  if (!allowed(range.low + 1, range.high))
    range.high = range.low;
  else if (!allowed(range.low, range.high - 1))
    range.low = range.high;
  if (range.low == range.high)
    return allowed(range.low, range.low) ? std::optional(range.low) : std::nullopt;
  if (value > range.low && allowed(value - 1, value - 1)) return value - 1;
  if (value < range.high && allowed(value + 1, value + 1)) return value + 1;
  constexpr int enough_to_halve_64_bits = 160;
  const std::optional<std::int64_t> below = search(
      guards, variable, {range.low, value}, /*from_top=*/true, tries + enough_to_halve_64_bits);
  return below ? below
               : search(guards, variable, {value, range.high}, /*from_top=*/false,
                        tries + enough_to_halve_64_bits);
}

// Halves the range, and passes over each half in which the guards allow nothing.
std::optional<std::int64_t> Steering::search(const std::vector<Guard>& guards, Id variable,
                                             choice::Range range, bool from_top,
                                             std::int64_t last_try) {
  if (tries > last_try || !allows(guards, variable, range)) return std::nullopt;
  if (range.low == range.high) return range.low;
  const std::int64_t middle = std::midpoint(range.low, range.high);
  const choice::Range lower{range.low, middle};
  const choice::Range upper{middle + 1, range.high};
  const auto found = search(guards, variable, from_top ? upper : lower, from_top, last_try);
  return found ? found : search(guards, variable, from_top ? lower : upper, from_top, last_try);
}

}  // namespace clove::shape
