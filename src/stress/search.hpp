// Looking for an input on which a solution fails.
#pragma once

#include "stress/trial.hpp"
#include "text/observer.hpp"

namespace clove::stress {

struct Failure {
  Trial trial;
  bool repeats = true;
  Start start = Start::warm;   // the quickest that can be trusted with this solution
  choice::Record script = {};  // empty if a generator program made the input
};

struct SearchOptions {
  std::uint64_t seed = 1;
  std::optional<std::uint64_t> cases;  // skipped ones included
  std::optional<double> seconds;
  int jobs = 1;
};

struct SearchResult {
  std::uint64_t cases = 0;
  std::uint64_t skipped = 0;
  double seconds = 0;
  std::optional<Failure> failure;
};

// Case i depends only on the seed and on i, unless the reference has timed out, and the first
// failure in that order is the result. So the number of jobs does not matter. Ctrl-C ends it early.
SearchResult search(const Problem& problem, const Solution& solution, const SearchOptions& options,
                    const text::Observer& observer);

// A generator's failure cannot be shrunk. Tries more of its cases, from `first`, for a shorter one.
void search_for_shorter(Failure& failure, const Problem& problem, const Solution& solution,
                        std::uint64_t seed, std::uint64_t first);

}  // namespace clove::stress
