// The room that a package wants on each side of its time limit.
#pragma once

#include <algorithm>
#include <cmath>

namespace clove::package {

struct TimeMargins {
  double accepted_to_limit = 5;  // the limit is at least this many times the slowest accepted run
  double limit_to_too_slow = 2;  // and a too slow submission needs this many times the limit
  double resolution = 1;         // the limit is a multiple of this

  // The least limit that leaves room for a run of `slowest` seconds.
  [[nodiscard]] double limit_for(double slowest) const {
    return std::max(1.0, std::ceil(slowest * accepted_to_limit / resolution)) * resolution;
  }
};

}  // namespace clove::package
