#pragma once

#include "shape/syntax/scopes.hpp"

namespace clove::shape {

Expression parse_arithmetic(Lexer& lexer, Scopes& scopes);
// For the n of `graph n m`. There, `count (k+1)` is two expressions if count is a name.
Expression parse_first_of_two(Lexer& lexer, Scopes& scopes);
Expression parse_condition(Lexer& lexer, Scopes& scopes);

}  // namespace clove::shape
