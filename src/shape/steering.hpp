// Moving a drawn value to the nearest one that is allowed.
#pragma once

#include <unordered_map>

#include "shape/evaluate.hpp"

namespace clove::shape {

// A value near `value` that the guard allows, if one is easily found; else `value`.
std::int64_t steer(State& state, const Guard& guard, Id variable, choice::Range range,
                   std::int64_t value);

// The values of a `distinct` list.
class FreeValues {
 public:
  // The first free value from `value` up, or else from the bottom of the range.
  std::optional<std::int64_t> nearest(choice::Range range, std::int64_t value);
  void take(std::int64_t value) { taken_up_to_[value] = value; }

 private:
  std::optional<std::int64_t> free_from(std::int64_t value, std::int64_t high);

  std::unordered_map<std::int64_t, std::int64_t> taken_up_to_;
};

}  // namespace clove::shape
