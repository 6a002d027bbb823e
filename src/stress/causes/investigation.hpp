// Saying why a solution fails, and warning of faults that have not yet changed an answer.
#pragma once

#include <future>

#include "os/stopwatch.hpp"
#include "stress/causes/experiments.hpp"

namespace clove::stress {

// What it is given must outlive it. What it cannot check, it tells the observer.
class Investigation {
 public:
  Investigation(const Problem& problem, const Solution& solution, const text::Observer& observer)
      : problem_(problem), solution_(solution), observer_(observer) {}
  ~Investigation() { abandon_build(); }

  // Call this just before a search. Gives that search's share of the time, and starts to build in
  // the background for the other share.
  SearchOptions share_time(SearchOptions options);

  // After a search that found nothing: spends the other share on the sanitized build. Each cause
  // comes with its input. If the ordinary build fails on that too, it becomes the search's failure.
  std::vector<Cause> find_warnings(SearchResult& result);

  // Ctrl-C ends this early.
  std::vector<Cause> find_causes(const Failure& failure);

 private:
  void start_build(double delay_seconds);
  void abandon_build();
  // Null if it cannot be had, or not before the search's time is up.
  const SanitizedBuild* await_build(std::optional<double> until_seconds);
  std::vector<Cause> search_sanitized(const SanitizedBuild& build, SearchResult& result);
  void run_experiments(const Failure& failure, std::vector<Cause>& causes);

  const Problem& problem_;
  const Solution& solution_;
  const text::Observer& observer_;
  std::optional<SearchOptions> whole_search_;
  os::Stopwatch stopwatch_;  // since the search began
  std::atomic<bool> is_awaited_ = false;
  std::atomic<bool> cancelled_ = false;
  std::shared_future<SanitizedBuild> build_;
};

}  // namespace clove::stress
