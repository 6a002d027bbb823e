// How to tell where a word or a `repeat` ends, when its length is not printed.
#pragma once

#include "shape/analysis/extremes.hpp"

namespace clove::shape {

// How to tell that a `repeat` with an unprinted count is over, short of the end of the input.
struct Ending {
  enum class Kind { input_ends, follower_fits, turn_does_not_fit };

  Kind kind = Kind::input_ends;
  const Line* follower = nullptr;
  std::string last_line = {};  // the follower, if it is fixed text
};

struct Layout {
  std::vector<Ending> endings;              // by loop
  std::optional<text::Position> ambiguity;  // where an input might be read otherwise than drawn
  bool has_spaced_words = false;            // some word may hold a space
};

// Also refuses what could not be read back.
Layout find_layout(const Syntax& syntax, const std::vector<Uses>& uses, const Extremes& extremes);

}  // namespace clove::shape
