// From comparisons in any order to a range for each field that speaks only of earlier ones.
//
// This is Fourier-Motzkin elimination. Going backwards, a field's bounds must leave it room, which
// bounds earlier fields: 1 <= k < n gives 2 <= n. Going forwards, interval arithmetic drops what
// other bounds imply. What is no bound of one field stays as a condition.
#pragma once

#include <span>
#include <vector>

#include "statement/rules.hpp"

namespace clove::statement {

struct Interval {
  Number least = -unbounded;
  Number most = unbounded;
};

struct Range {
  std::vector<Term> lows;  // all hold
  std::vector<Term> highs;
  std::vector<Number> values;  // allowed as well
  Interval interval;
  bool is_guess = false;  // one end comes from the samples
};

struct Condition {
  Comparison comparison;
  std::size_t part = 0;
  bool goes_before = false;  // the part, not after it
};

struct Ranges {
  std::vector<Range> of_field;
  std::vector<Condition> conditions;
};

// From the rules that are comparisons, counts and values.
Ranges ranges_of(const Form& form, std::span<const Rule> rules);

}  // namespace clove::statement
