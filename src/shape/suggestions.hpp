// What to suggest for each value of one input, so that it is likely to find a bug.
#pragma once

#include "choice/choices.hpp"
#include "shape/syntax.hpp"

namespace clove::shape {

class Suggestions {
 public:
  explicit Suggestions(choice::Choices& choices)
      : random_(choices.random()), scale_(choices.scale()) {}

  // Picks the leaning of the next input.
  void start_input();

  std::int64_t size(const Variable& variable, choice::Range range, std::int64_t aim);
  std::int64_t value(choice::Range range);
  // For a list or word whose range is the same throughout.
  std::vector<std::int64_t> sequence(const Item& item, std::int64_t count, choice::Range range);

  // For one whose range moves, such as a parent array: stars, paths or anything.
  std::size_t pick_style() { return random_.below(6); }
  std::int64_t in_style(std::size_t style, choice::Range range);

 private:
  [[nodiscard]] bool wants_largest() const { return scale_.length == choice::Scale::unlimited; }
  std::vector<std::int64_t> letters(std::int64_t count, choice::Range range);

  choice::Random& random_;
  choice::Scale scale_;
  int bits_ = 64;
  bool favours_high_ = false;
};

}  // namespace clove::shape
