// Which variables decide how long an input is.
#pragma once

#include "shape/syntax/tree.hpp"

namespace clove::shape {

struct SizeRole {
  bool is_size = false;       // some loop runs that many times
  bool counts_tests = false;  // and that loop has sizes of its own
  bool bounds_size = false;   // some size can be no larger than it allows
};

std::vector<SizeRole> find_sizes(const Syntax& syntax);

}  // namespace clove::shape
