// The sanitized build of a solution, made while a search runs or else when it is first needed.
#pragma once

#include <atomic>
#include <future>

#include "stress/causes/sanitized_build.hpp"
#include "text/observer.hpp"

namespace clove::stress {

// What it is given must outlive it.
class BackgroundBuild {
 public:
  BackgroundBuild(const judge::SolutionBuilder& builder, const judge::Solution& solution,
                  const text::Observer& observer)
      : builder_(builder), solution_(solution), observer_(observer) {}
  ~BackgroundBuild();

  // The delay ends early if the build is awaited.
  void start(double delay_seconds);

  // Null if it cannot be had, or not within `seconds`. The observer then hears why.
  const SanitizedBuild* await(std::optional<double> seconds = {});

 private:
  const judge::SolutionBuilder& builder_;
  const judge::Solution& solution_;
  const text::Observer& observer_;
  std::atomic<bool> is_awaited_ = false;
  std::atomic<bool> cancelled_ = false;
  std::shared_future<SanitizedBuild> build_;
};

}  // namespace clove::stress
