// Moving a drawn value to a near one that is allowed. A value that some valid input has is never
// moved, so replaying a valid input gives that input.
#pragma once

#include <unordered_map>

#include "shape/state.hpp"

namespace clove::shape {

// What the earlier elements of a list or word leave for the next.
class ElementRules {
 public:
  ElementRules(const Item& item, std::int64_t count) : item_(item), left_(count) {}

  [[nodiscard]] const Item& item() const { return item_; }
  // The part of `range` that keeps a sorted list sorted. It may be empty.
  [[nodiscard]] choice::Range narrowed(choice::Range range) const;
  // What is wrong with the value, or null.
  [[nodiscard]] const char* fault_of(std::int64_t value) const;
  // The first value not yet taken from `value` up, or else from the bottom of the range.
  std::optional<std::int64_t> next_free(choice::Range range, std::int64_t value);
  void take(std::int64_t value);

 private:
  std::optional<std::int64_t> free_from(std::int64_t value, std::int64_t high);

  const Item& item_;
  std::int64_t left_;
  std::optional<std::int64_t> last_;
  std::unordered_map<std::int64_t, std::int64_t> taken_up_to_;
  std::vector<std::int64_t> open_brackets_;
};

class Steering {
 public:
  // Without `random`, only near values are tried.
  Steering(State& state, choice::Random* random) : state_(state), random_(random) {}

  // `value` if it is allowed; or another, if one is easily found.
  std::optional<std::int64_t> settle(Id variable, choice::Range range, std::int64_t value,
                                     ElementRules* rules = nullptr);
  // The same, by these guards alone.
  std::optional<std::int64_t> nearest(const std::vector<Guard>& guards, Id variable,
                                      choice::Range range, std::int64_t value);
  bool allows(const std::vector<Guard>& guards, Id variable, choice::Range candidates);

  const Guard* refusal = nullptr;  // the guard that last refused a value of this variable
  std::int64_t tries = 0;          // values tested so far

 private:
  bool accepts(Id variable, std::int64_t value, const ElementRules* rules);
  std::optional<std::int64_t> search(const std::vector<Guard>& guards, Id variable,
                                     choice::Range range, bool from_top, std::int64_t last_try);
  std::optional<std::int64_t> by_luck(Id variable, choice::Range range, const ElementRules* rules);

  State& state_;
  choice::Random* random_;
};

}  // namespace clove::shape
