// What to suggest for one variable: the leanings of the input, fitted to what the shape says of it.
#pragma once

#include "shape/generating/steering.hpp"
#include "shape/generating/suggestions.hpp"

namespace clove::shape {

class Advice {
 public:
  // Where in the input a value stands.
  struct Moment {
    std::int64_t aim;          // for the length of lists
    std::optional<Turn> turn;  // of the innermost loop
  };

  Advice(const Analysis& analysis, const State& state, choice::Choices& choices,
         Suggestions& suggest, Steering& steering)
      : analysis_(analysis),
        syntax_(analysis.syntax),
        state_(state),
        choices_(choices),
        suggest_(suggest),
        steering_(steering) {}

  // For a size or any other single number.
  std::int64_t number(Id variable, choice::Range range, Moment now);
  // For one that is no size. An element of a list has the list's `style`.
  std::int64_t value(Id variable, choice::Range range, Moment now,
                     std::optional<std::size_t> style = {});
  // For a word that matches a pattern.
  std::int64_t length(const Match& item, choice::Range lengths, std::int64_t aim);

  // If all its elements have one range, sequence() suggests them together.
  [[nodiscard]] bool has_fixed_range(const Sequence& item) const;
  std::vector<std::int64_t> sequence(const Sequence& item, std::int64_t count, choice::Range range);

 private:
  std::int64_t size(Id variable, choice::Range range, Moment now);
  std::int64_t paced(Id variable, const Pace& pace, choice::Range range);
  std::optional<std::int64_t> even_share(Id size, choice::Range range);

  const Analysis& analysis_;
  const Syntax& syntax_;
  const State& state_;
  choice::Choices& choices_;
  Suggestions& suggest_;
  Steering& steering_;
};

}  // namespace clove::shape
