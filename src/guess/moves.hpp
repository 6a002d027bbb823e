// The ways to go on with a draft, and what each costs. A cost is roughly the number of bits that it
// takes to say the clause, so what is common in real problems is cheap.
#pragma once

#include <optional>
#include <vector>

#include "guess/draft.hpp"

namespace clove::guess {

// A repeat of n-1 turns is cheaper by this where the next lines are a tree.
inline constexpr double saved_by_tree_ahead = 5;

struct Move {
  std::optional<Clause> clause;  // without one, the innermost open repeat is closed
  double cost = 0;
  double cost_ahead = 0;  // the least that must follow, such as the body of a repeat
};

std::vector<Move> moves_from(const Draft& draft);

// The part of a draft's cost that shows only in reading, such as words among numbers.
double surcharge_of(const Draft& draft);

}  // namespace clove::guess
