// Matching a word against a pattern. All ways of matching move on together, one for each place in
// the word, so nothing is tried twice as it would be by backtracking.
#pragma once

#include "shape/walking/state.hpp"

namespace clove::shape {

class Matcher {
 public:
  explicit Matcher(const State& state) : state_(state) {}

  // The lengths of the starts of `text` that match, shortest first. A pattern that can match in too
  // many ways is a ShapeError.
  std::vector<std::size_t> match(const Match& item, std::string_view text);

  // These two are about the last match(). The first gives the choices with which PatternDrawer
  // makes the start of that length.
  [[nodiscard]] std::vector<std::int64_t> choices_for(std::size_t length) const;
  [[nodiscard]] std::size_t furthest() const { return furthest_; }

 private:
  // What was decided on the way to a place, as a list that runs backwards.
  struct Decision {
    enum class Kind : std::uint8_t { none, branch, letters, first_turn, last_turn };

    Kind kind = Kind::none;
    std::size_t before = 0;
    const Pattern* pattern = nullptr;
    std::size_t number = 0;  // of the branch, of the letters or of the turns
    std::size_t end = 0;     // of the letters
  };
  struct Reach {
    std::size_t end;
    std::size_t decision;
  };
  using Reaches = std::vector<Reach>;  // in order of their ends, which all differ

  Reaches after(const Pattern& pattern, const Reaches& starts);
  Reaches after_letters(const Pattern& pattern, const Reaches& starts);
  Reaches after_turns(const Pattern& repeat, const Reaches& starts);
  Reaches decided(Reaches reaches, Decision::Kind kind, const Pattern& pattern, std::size_t number);
  void work(std::size_t steps);

  const State& state_;
  text::Position at_;
  std::string_view text_;
  std::vector<Decision> decisions_;
  Reaches ends_;
  std::size_t furthest_ = 0;
  std::size_t steps_left_ = 5'000'000;  // each word adds an allowance by its length
};

}  // namespace clove::shape
