// The input that a user brings to `shrink`, in place of a search.
#pragma once

#include "stress/search.hpp"

namespace clove::stress {

struct GivenInput {
  std::string name;  // for messages
  std::string text;
  InputShape shape;       // the strictest that allows it
  choice::Record record;  // makes the same words, with the shape's own spacing
};

// Throws if the input is not valid.
GivenInput recognise_input(const judge::Inputs& inputs, std::string name, std::string text);

// A search of this one case. A failure that shows only with the user's own spacing has no record.
SearchResult try_given_input(const Matchup& matchup, const GivenInput& input);

}  // namespace clove::stress
