#include "shape/steering.hpp"

#include <numeric>

namespace clove::shape {

std::int64_t steer(State& state, const Guard& guard, Id variable, choice::Range range,
                   std::int64_t value) {
  const auto allowed = [&](std::int64_t candidate) {
    return state.allows(guard, variable, candidate);
  };
  if (allowed(value)) return value;
  // A condition such as n % 2 == 0 or u != v is met close by. A limit on a sum need not be.
  for (std::int64_t step = 1; step <= 16 && !guard.condition.has_sum(); ++step) {
    const auto distance = static_cast<std::uint64_t>(step);
    if (choice::Range{range.low, value}.span() >= distance && allowed(value - step))
      return value - step;
    if (choice::Range{value, range.high}.span() >= distance && allowed(value + step))
      return value + step;
  }
  for (std::int64_t good : {range.low, range.high}) {
    if (!allowed(good)) continue;
    // Once a limit is used up, the end of the range is all that is left, for value after value.
    std::int64_t middle = good < value ? good + 1 : good - 1;
    for (std::int64_t bad = value; middle != good; middle = std::midpoint(good, bad)) {
      (allowed(middle) ? good : bad) = middle;
    }
    return good;
  }
  return value;
}

std::optional<std::int64_t> FreeValues::nearest(choice::Range range, std::int64_t value) {
  const std::optional<std::int64_t> above = free_from(value, range.high);
  return above ? above : free_from(range.low, range.high);
}

std::optional<std::int64_t> FreeValues::free_from(std::int64_t value, std::int64_t high) {
  for (auto run = taken_up_to_.find(value); run != taken_up_to_.end();
       run = taken_up_to_.find(value)) {
    if (run->second >= high) return std::nullopt;
    value = run->second + 1;
    // Joining runs keeps a list of equal suggestions from taking quadratic time.
    if (const auto next = taken_up_to_.find(value); next != taken_up_to_.end()) {
      run->second = next->second;
      if (run->second >= high) return std::nullopt;
      value = run->second + 1;
    }
  }
  return value;
}

}  // namespace clove::shape
