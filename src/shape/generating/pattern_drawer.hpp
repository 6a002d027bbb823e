// Drawing a word that matches a pattern. Its choices are the branch taken at each |, the count of
// each repetition, and each letter of a class.
#pragma once

#include <functional>

#include "choice/choices.hpp"
#include "shape/walking/state.hpp"

namespace clove::shape {

class PatternDrawer {
 public:
  // The choice on which a count depends.
  using PlaceOf = std::function<choice::Place(const Expression&)>;

  // `letter` suggests one from a class of that size.
  PatternDrawer(const State& state, choice::Choices& choices, PlaceOf place_of,
                std::function<std::int64_t(choice::Range)> letter)
      : state_(state),
        choices_(choices),
        place_of_(std::move(place_of)),
        letter_(std::move(letter)) {}

  [[nodiscard]] choice::Range lengths(const Pattern& pattern) const;

  // It aims at `length` letters. Nothing if a count has no value.
  std::optional<std::string> draw(const Match& item, std::int64_t length);

 private:
  bool add(const Pattern& pattern, std::int64_t length);
  bool add_sequence(const Pattern& sequence, std::int64_t length);
  bool add_turns(const Pattern& repeat, std::int64_t length);
  std::int64_t suggest_branch(const Pattern& pattern, std::int64_t length);
  std::int64_t share_of(std::int64_t length, choice::Range own, choice::Range others);

  const State& state_;
  choice::Choices& choices_;
  PlaceOf place_of_;
  std::function<std::int64_t(choice::Range)> letter_;
  text::Position at_;
  std::string word_;
  std::int64_t turns_ = 0;
};

}  // namespace clove::shape
