// The one shrinker. It edits a record of choices and generates again, so every candidate is valid.
#pragma once

#include <functional>

#include "choice/input_source.hpp"

namespace clove::choice {

struct ShrinkHooks {
  // Asked only about an input that is smaller than the best so far: fewer choices, or as many and
  // an earlier one nearer zero. An input for which it is true becomes the best.
  std::function<bool(const std::string& input)> still_fails;
  // Called before each candidate is made. Either hook may throw to end the shrinking.
  std::function<void()> tick = [] {};
  // How many random shorter inputs to try when no edit helps.
  int random_tries = 400;
};

// Runs until no pass helps. `script` makes the failing input.
void shrink(const InputSource& source, const Record& script, const ShrinkHooks& hooks);

}  // namespace clove::choice
