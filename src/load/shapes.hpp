// A problem's shape, as its source of inputs.
#pragma once

#include "guess/guess.hpp"
#include "judge/inputs.hpp"
#include "text/observer.hpp"

namespace clove::load {

judge::Inputs read_shape(const Path& file, const std::string& shown_as);

// All that tells of a problem's inputs, where nobody has written its shape.
struct ShapeClues {
  std::vector<guess::Sample> samples;
  std::optional<std::string> statement = {};
  std::optional<judge::Inputs> saved_guess = {};  // which the user may have edited
};

// From the statement if that can be read, and else from the samples alone.
judge::Inputs guess_shape(const Path& location, const ShapeClues& clues,
                          const text::Observer& observer);

}  // namespace clove::load
