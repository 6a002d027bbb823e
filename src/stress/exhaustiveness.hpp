// What a search may claim to have covered without a gap: all inputs, or all near the smallest.
//
// The enumeration says how far it has come. A claim follows it only as far as every input was also
// run, and compared with an answer.
#pragma once

#include <algorithm>
#include <cstdint>

#include "stress/strategies/strategy.hpp"

namespace clove::stress {

class Exhaustiveness {
 public:
  // Every input within so many steps has been planned, and none of them was longer than `bytes`.
  // See choice::Enumeration for the steps.
  struct Reach {
    std::int64_t steps = -1;
    std::size_t bytes = 0;
  };

  // While cases are planned.

  // An input of `bytes` comes after all those within `steps`.
  void note_enumerated(std::int64_t steps, std::size_t bytes) {
    planned_ = {steps, std::max(planned_.bytes, bytes)};
  }
  void note_end_of_enumeration() { has_ended_ = true; }
  // A source that falls short of its full size has inputs that nobody makes.
  void note_proposed(const Candidate& candidate) {
    if (!candidate.shortfall.size.empty()) has_gaps_ = true;
  }
  // A new input after the end shows that the enumeration missed some.
  void note_planned(const Candidate& candidate) {
    if (has_ended_ && !candidate.is_enumerated && !candidate.test && !candidate.is_foreign)
      has_gaps_ = true;
  }
  [[nodiscard]] Reach reach() const { return planned_; }
  [[nodiscard]] bool has_proposed_all() const { return has_ended_ && !has_gaps_; }

  // While they are counted, in the same order.

  // `reach` is from when the case was planned.
  void note_turn_of(Reach reach) {
    if (reach.bytes < shortest_unchecked_) steps_checked_ = reach.steps;
  }
  void note_unchecked(std::size_t bytes) {
    shortest_unchecked_ = std::min(shortest_unchecked_, bytes);
  }
  [[nodiscard]] std::int64_t steps_checked() const { return steps_checked_; }
  [[nodiscard]] bool has_left_any_unchecked() const { return shortest_unchecked_ != SIZE_MAX; }

 private:
  Reach planned_;
  bool has_ended_ = false;
  bool has_gaps_ = false;
  std::int64_t steps_checked_ = -1;
  std::size_t shortest_unchecked_ = SIZE_MAX;  // in bytes
};

}  // namespace clove::stress
