#pragma once

#include <algorithm>

#include "choice/random.hpp"
#include "shape/syntax/tree.hpp"

namespace clove::shape {

// The lengths of the shortest and the longest match, neither above max_values. counts_of() gives
// how often a repeat may come, which is at most max_values.
template <class CountsOf>
choice::Range lengths_of(const Pattern& pattern, const CountsOf& counts_of) {
  if (pattern.kind == Pattern::Kind::letter) return {1, 1};
  choice::Range all{pattern.kind == Pattern::Kind::choice ? max_values : 0, 0};
  for (const Pattern& part : pattern.parts) {
    const choice::Range own = lengths_of(part, counts_of);
    if (pattern.kind == Pattern::Kind::choice) {
      all = {std::min(all.low, own.low), std::max(all.high, own.high)};
    } else {
      const choice::Range counts =
          pattern.kind == Pattern::Kind::repeat ? counts_of(pattern) : choice::Range{1, 1};
      all = {std::min(all.low + own.low * counts.low, max_values),
             std::min(all.high + own.high * std::max<std::int64_t>(counts.high, 0), max_values)};
    }
  }
  return all;
}

}  // namespace clove::shape
