// What the numbers of a shape probably stand for, which only decides what is suggested for them.
#pragma once

#include "shape/analysis/sizes.hpp"

namespace clove::shape {

struct Role {
  // `repeat m { u in 1..n, v in 1..n, w in 1..9 }` has a tail, a head and a weight. Two lists or
  // two values of a turn whose ranges are fixed are an x and a y.
  enum class Kind { none, tail, head, weight, x, y };

  Kind kind = Kind::none;
  Id partner = 0;  // of an x or a y
};

struct Roles {
  std::vector<Role> of_variable;
  std::vector<Id> limits;  // the numbers and lists that have a range to choose from, in order
};

Roles find_roles(const Syntax& syntax, const std::vector<SizeRole>& sizes);

}  // namespace clove::shape
