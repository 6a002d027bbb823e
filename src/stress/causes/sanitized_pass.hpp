// A second search, with the sanitized build, for faults that have not yet changed an answer. If
// nothing checks answers, it goes on to compare the solution with itself.
#pragma once

#include "stress/causes/background_build.hpp"
#include "stress/causes/cause.hpp"
#include "stress/search.hpp"

namespace clove::stress {

// What it is given must outlive it. What it cannot check, it tells the observer.
class SanitizedPass {
 public:
  struct Finds {
    std::optional<Failure> failure = {};  // of the ordinary build
    std::vector<Cause> warnings = {};     // otherwise; they are about one input
    InputShape shape = {};                // that made it
  };

  // Make this just before the first search, as it starts the build. `options` bound both searches.
  SanitizedPass(const Matchup& matchup, SearchOptions options, BackgroundBuild& build,
                const text::Observer& observer);

  // What is left for the first search.
  [[nodiscard]] SearchOptions share_of_the_search() const;

  // Whatever the pass has seen is in the result, even after an error or Ctrl-C.
  Finds run();

 private:
  [[nodiscard]] SearchOptions later_options() const;
  void search_sanitized();
  void search_for_contradictions();
  void search_with(const SanitizedBuild& build);
  void examine(Failure seen, const Matchup& both_builds, const SanitizedBuild& build);
  bool fails_ordinarily(const Failure& seen);

  const Matchup& matchup_;
  const SearchOptions options_;
  BackgroundBuild& build_;
  const text::Observer& observer_;
  const HostStopwatch stopwatch_;
  const bool has_a_sanitizer_;
  const bool compares_with_itself_;
  Finds finds_;
};

}  // namespace clove::stress
