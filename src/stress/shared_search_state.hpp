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

  // Where the limits are guessed from samples, only the reference can show that an input is
  // invalid.
  [[nodiscard]] bool can_do_without_reference() const {
    const Problem& problem = matchup.problem;
    return problem.inputs.shape_source != judge::ShapeSource::samples && !problem.rules.interactor;
  }

  const Matchup matchup;
  const bool compares;
  const double seconds;  // for the whole search
  const HostStopwatch stopwatch;
  const Constants constants;
  const std::vector<std::size_t> test_order;  // see tests_by_size()
  const std::vector<judge::GeneratorCall> generators;

  // For the schedule, which has one thread at a time.
  SeenInputs seen;
  SeenInputs generated;  // apart, since they are known only once they have run
  Costs costs;

  // For the workers.
  ReferencePace pace;
  std::atomic<Start> start = Start::quick;
  // The bytes of the shortest long input of a generator on which the reference ran out of time.
  std::atomic<std::size_t> generated_beyond_reference = SIZE_MAX;
  judge::Machine cores;
  judge::FairTimer timer;
};

}  // namespace clove::stress
