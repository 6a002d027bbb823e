// What the steps of a search share, and the threads of each.
#pragma once

#include "judge/timing.hpp"
#include "stress/costs.hpp"
#include "stress/search.hpp"
#include "stress/seen_inputs.hpp"

namespace clove::stress {

struct SharedSearchState {
  SharedSearchState(Matchup of, const SearchOptions& options);

  [[nodiscard]] double seconds_left() const { return seconds - stopwatch.seconds(); }

  const Matchup matchup;
  const bool compares;
  const double seconds;  // for the whole search
  const HostStopwatch stopwatch;
  const Constants constants;
  const std::vector<std::size_t> test_order;  // see tests_by_size()

  // For the schedule, which has one thread at a time.
  SeenInputs seen;
  Costs costs;

  // For the workers.
  ReferencePace pace;
  std::atomic<Start> start = Start::quick;
  judge::Machine cores;
  judge::FairTimer timer;
};

}  // namespace clove::stress
