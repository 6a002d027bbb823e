// Moves each `require` back to the values that decide it.
#pragma once

#include "shape/analysis/extremes.hpp"
#include "shape/analysis/sizes.hpp"

namespace clove::shape {

inline constexpr const char* rarely_met =
    "this `require` almost never holds; narrow the ranges instead";

inline constexpr const char* odd_length = "a balanced word needs an even length";

// A part of a `require`, tested as soon as a variable is drawn so that few inputs are thrown away.
// It refuses a value only if no valid input can have it there.
struct Guard {
  Expression condition;
  const char* complaint = nullptr;       // if it is hardly ever met
  std::optional<Id> loop = {};           // it holds for each index of this later loop
  std::vector<Expression> indexes = {};  // by which it then reads the list that it guards
};

// A limit on how often a list or word holds one value: `total op limit`.
struct Tally {
  Expression counted;
  Operator op = Operator::equal;
  Expression limit;
  std::optional<Id> term = {};  // if the total is a sum of counts
  std::optional<Id> loop = {};  // it holds for each index of this later loop
};

// What later conditions ask of one variable.
struct Constraints {
  std::vector<Guard> guards;
  std::vector<Guard> sum_limit_guards;  // hold when a loop that it counts can use up a sum's limit
  std::vector<Tally> tallies;
  std::vector<Id> unique_terms;  // those of its terms that distinct() forbids to repeat
  bool feeds_limited_sum = false;
  bool counts_distinct_turns = false;  // which are items rather than tests
  bool shares_limit = false;           // its product with a later variable is limited
};

std::vector<Constraints> place_guards(const Syntax& syntax, const std::vector<Uses>& uses,
                                      const std::vector<SizeRole>& sizes, const Extremes& extremes);

}  // namespace clove::shape
