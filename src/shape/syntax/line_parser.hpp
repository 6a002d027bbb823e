#pragma once

#include "shape/syntax/scopes.hpp"

namespace clove::shape {

// The items of one line, with commas between them.
std::vector<Item> parse_items(Lexer& lexer, Scopes& scopes, bool follows_edge);

// The number after the word `decimals`.
int parse_decimals(Lexer& lexer);
// The same, or `exactly` and the number, for values that are printed.
void parse_printed_decimals(Lexer& lexer, Variable& variable);

// "n", "i in 2..n" or "1..20". Opens the loop's scope. `name` is for an unprinted count.
Counting parse_counting(Lexer& lexer, Scopes& scopes, const std::string& name);

}  // namespace clove::shape
