// What the rest of a shape does with each variable.
#pragma once

#include "shape/syntax/tree.hpp"

namespace clove::shape {

struct Uses {
  std::vector<const Expression*>
      changes;                  // of a `let`: what later lines assign to it; or put in a bag
  std::vector<Id> terms;        // to add up when it is drawn
  std::vector<Id> prev_slots;   // to keep it in
  bool is_counted = false;      // it matters how often a list or word holds each value
  bool is_compared = false;     // a word is read as a whole
  bool is_picked_from = false;  // by `from`
};

// By variable. It points into `syntax`.
std::vector<Uses> find_uses(const Syntax& syntax);

}  // namespace clove::shape
