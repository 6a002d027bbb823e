#pragma once

#include "shape/scopes.hpp"

namespace clove::shape {

// The items of one line, with commas between them.
std::vector<Item> parse_items(Lexer& lexer, Scopes& scopes);

// The number after the word `decimals`.
int parse_decimals(Lexer& lexer);

// The turns of a `repeat` or a list.
struct Counting {
  Id loop = 0;
  std::optional<Id> unprinted = {};  // the variable that holds their number, for "1..20"
};

// "n", "i in 2..n" or "1..20". Opens the loop's scope. `name` is for an unprinted count.
Counting parse_counting(Lexer& lexer, Scopes& scopes, const std::string& name);

}  // namespace clove::shape
