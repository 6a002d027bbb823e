// Moving a drawn value to a near one that is allowed. A value that some valid input has is never
// moved, so replaying a valid input gives that input.
#pragma once

#include "shape/analysis/analysis.hpp"
#include "shape/walking/element_rules.hpp"
#include "shape/walking/state.hpp"

namespace clove::shape {

class Steering {
 public:
  // Without `random`, only near values are tried.
  Steering(const Analysis& analysis, State& state, choice::Random* random)
      : analysis_(analysis), state_(state), random_(random) {}

  // `value` if it is allowed; or another, if one is easily found.
  std::optional<std::int64_t> settle(Id variable, choice::Range range, std::int64_t value,
                                     ElementRules* rules = nullptr);
  // The same for a variable with alternatives, one of which holds `value`.
  std::optional<std::int64_t> settle_among(Id variable, const ValueSet& allowed,
                                           choice::Range range, std::int64_t value,
                                           ElementRules* rules);
  // The same for a choice from a bag, which is first moved to one that the bag holds.
  std::optional<std::int64_t> settle_in(Id variable, const Bag& bag, std::int64_t choice);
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

  const Analysis& analysis_;
  State& state_;
  choice::Random* random_;
};

}  // namespace clove::shape
