// What an expression can still come to while an input is half drawn.
#pragma once

#include "shape/analysis/extremes.hpp"
#include "shape/analysis/guards.hpp"
#include "shape/walking/state.hpp"

namespace clove::shape {

class IntervalAnalysis {
 public:
  // Before anything is drawn.
  IntervalAnalysis(const State& state, const Extremes& extremes)
      : state_(state), syntax_(state.syntax()), extremes_(extremes) {}
  // If the next value of `variable` is one of `candidates`.
  IntervalAnalysis(const State& state, const Extremes& extremes, Id variable, Interval candidates)
      : state_(state),
        syntax_(state.syntax()),
        extremes_(extremes),
        variable_(variable),
        candidates_(candidates) {}

  // False only if no valid input goes on like that.
  bool allows(const Guard& guard);

  // For an expression that is worked out later, when lets, sums and prev() may have changed.
  [[nodiscard]] Interval later(const Expression& expression) const;

  // The same, in the turn of a later loop that has this index.
  Interval later_in_turn(const Expression& expression, const Loop& loop, Wide index);

 private:
  struct View {
    Id first_unknown = 0;  // variables from this one on are yet to be drawn
    bool is_now = false;   // lets and prev() are as State has them, and sums are under way
    int depth = 0;         // for so many more steps, a range is worked out rather than looked up
  };

  [[nodiscard]] View now() const {
    return {variable_ ? *variable_ + 1 : 0, true, variable_ ? 2 : 0};
  }

  [[nodiscard]] Interval of(const Expression& expression, View view) const;
  [[nodiscard]] Interval of_unknown(Id variable, View view) const;
  [[nodiscard]] Interval of_variable(Id variable, View view) const;
  [[nodiscard]] Interval of_list(const Expression& leaf, View view) const;
  [[nodiscard]] Interval of_bag(const Expression& leaf, View view) const;
  [[nodiscard]] Interval of_previous(const Expression& leaf, View view) const;
  [[nodiscard]] Interval of_sum(Id sum) const;
  [[nodiscard]] Interval of_turns(const Term& term, std::size_t depth, Id first_unknown) const;
  bool allows_turn_that_reads(const Guard& guard, const Loop& loop, const Expression& index);

  const State& state_;
  const Syntax& syntax_;
  const Extremes& extremes_;
  std::optional<Id> variable_;
  Interval candidates_;
  std::optional<Id> index_;  // of a later loop, taken to be `index_value_`
  Wide index_value_ = 0;
};

}  // namespace clove::shape
