// The grammar of formulas.
//
//   formula = list { relation list }                  1 <= l, r <= n
//   list    = sum { "," sum }                         a_1, ..., a_n is one item
//   sum     = [ "-" ] product { ("+" | "-") product }
//   product = power { [ "*" | "/" ] power }           2n and n(n-1) too
//   power   = atom [ "^" atom ]
//   atom    = number | name [ "_" atom ] | "..." | "(" list ")" | "{" list "}" | "|" sum "|"
//           | function "(" list ")" | \frac atom atom | \sum product | floor | ceiling
#pragma once

#include <span>
#include <string>
#include <vector>

#include "statement/term.hpp"

namespace clove::statement {

// Each relation holds between all terms of the list before it and all of the list after it.
struct Chain {
  std::vector<std::vector<Term>> lists;
  std::vector<std::string> relations = {};
  bool is_elided = false;  // as in a_1 < a_2 < ... < a_n

  // The term, if that is all there is.
  [[nodiscard]] const Term* lone() const {
    return lists.size() == 1 && lists[0].size() == 1 ? lists[0].data() : nullptr;
  }
};

struct Formula {
  std::vector<Chain> chains;  // "1 <= n <= 9, 1 <= m" has two
  std::size_t size = 0;       // in tokens; 0 if none starts here
};

// The longest formula that `tokens` start with. Its length and nesting are bounded, so the time is.
Formula first_formula(std::span<const Token> tokens);

}  // namespace clove::statement
