// The files of shape/programs/ that a validator carries.
#pragma once

#include <set>
#include <string>

namespace clove::shape {

// Those helpers and all that they include, as one text. With `is_exact`, a Number never overflows.
std::string helpers_source(const std::set<std::string>& names, bool is_exact);

}  // namespace clove::shape
