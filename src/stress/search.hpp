// Looking for an input on which a solution fails.
#pragma once

#include "stress/coverage.hpp"
#include "stress/trial.hpp"
#include "text/observer.hpp"

namespace clove::stress {

struct Failure {
  Trial trial;
  bool repeats = true;
  Start start = Start::quick;      // the quickest that can be trusted with this solution
  choice::Record script = {};      // empty if the problem's source cannot make the input
  bool without_reference = false;  // the input is too long for it; see without_answers()
  std::string test = {};           // the name of the problem's test that failed, if it was one
};

enum class Size { any, small, max };

struct SearchOptions {
  std::uint64_t seed = 1;
  std::optional<std::uint64_t> cases;  // skipped and dropped ones included
  std::optional<double> seconds;
  int jobs = 1;
  Size size = Size::any;
};

struct SearchResult {
  std::uint64_t cases = 0;    // that ran to a verdict
  std::uint64_t skipped = 0;  // as the reference ran out of time
  double seconds = 0;
  std::optional<Failure> failure;
  Coverage coverage = {};
  bool steered_by_clock = false;  // so the seed may not give these cases again

  [[nodiscard]] std::uint64_t tried() const { return cases + skipped + coverage.dropped(); }
};

// Unless the clock has steered it, a case depends only on the seed and on the answers to cases well
// before it, and the first failure in that order is the result. So the number of jobs does not
// matter. Ctrl-C ends it early.
SearchResult search(const Problem& problem, const Solution& solution, const SearchOptions& options,
                    const text::Observer& observer);

// A generator's failure cannot be shrunk. Tries more of its cases, from `first`, for a shorter one.
void search_for_shorter(Failure& failure, const Problem& problem, const Solution& solution,
                        std::uint64_t seed, std::uint64_t first);

}  // namespace clove::stress
