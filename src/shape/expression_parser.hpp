#pragma once

#include "shape/scopes.hpp"

namespace clove::shape {

Expression parse_arithmetic(Lexer& lexer, Scopes& scopes);
Expression parse_condition(Lexer& lexer, Scopes& scopes);

}  // namespace clove::shape
