#pragma once

#include "shape/syntax/scopes.hpp"

namespace clove::shape {

// `written` is what stands between the slashes. Counts in braces may use the names in `scopes`.
Pattern parse_pattern(const Token& written, Scopes& scopes);

// "a-z0-9" as its letters, each once. A "-" that stands first or last is itself.
std::string alphabet_of(const Token& written);

}  // namespace clove::shape
