// The one shrinker. It edits a record of choices and generates again, so every candidate is valid.
#pragma once

#include <functional>

#include "choice/input_source.hpp"

namespace clove::choice {

struct ShrinkHooks {
  // Asked only about an input that is smaller than the best so far: it has fewer choices, or else
  // fewer digits, or else an earlier choice nearer zero. If it still fails, it becomes the best.
  std::function<bool(const std::string& input)> still_fails;
  // Called before each candidate is made. Any hook may throw to end the shrinking.
  std::function<void()> tick = [] {};
  // About how many runs each kind of guess may take, when no edit helps.
  int random_tries = 400;
  // Asked before each guess, for a caller whose runs turn out to be slow.
  std::function<bool()> may_guess = [] { return true; };
  // Gets the record of each new best input.
  std::function<void(const Record&)> improved = [](auto&) {};
};

// Runs until no pass helps. `failing` makes the failing input.
void shrink(const InputSource& source, const Record& failing, const ShrinkHooks& hooks);

}  // namespace clove::choice
