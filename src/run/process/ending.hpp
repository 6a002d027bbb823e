// Which limit a run has passed.
#pragma once

#include "run/program.hpp"

namespace clove::run {

// A run goes on a little past its limit, so that a time near the limit is a true one.
inline double stopping_time(const Limits& limits) { return limits.clearly_over_seconds() + 0.05; }

inline std::int64_t allowed_kib(const Program& program, const Limits& limits) {
  return (limits.memory_mib + program.overhead_mib) * 1024;
}

// Replaces the ending with the first limit that was passed. `stopped` is why Clove ended the run.
void apply_limits(const Program& program, const Limits& limits, std::optional<Ending> stopped,
                  Result& result);

}  // namespace clove::run
