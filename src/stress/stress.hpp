// What `stress` and `shrink` do, from start to finish.
#pragma once

#include <functional>
#include <variant>

#include "stress/causes/cause.hpp"
#include "stress/given_input.hpp"
#include "stress/minimise.hpp"
#include "stress/reference_check.hpp"

namespace clove::stress {

struct StressResult {
  SearchResult search = {};
  std::optional<ShrinkStats> shrinking = {};
  ReferenceCheck reference_check = {};
  std::vector<Cause> causes = {};  // of the failure; without one, warnings
  // Under a guess: the shape that made the input, or without an input the widest one searched.
  std::string guessed_shape = {};
  // Rules of the statement that the shape may lack, and how the input leaves the samples.
  std::vector<std::string> doubts = {};
};

struct StressRequest {
  std::variant<SearchOptions, GivenInput> work;
  bool looks_for_causes = true;
  // The causes may take a build, so this gets the result as soon as all else is known.
  std::function<void(const StressResult&)> before_causes = [](auto&) {};
};

// Searches or runs the given input, shrinks a failure, and looks for its cause. Throws if hardly a
// case could be checked.
StressResult perform(const Matchup& matchup, const StressRequest& request,
                     const text::Observer& observer);

}  // namespace clove::stress
