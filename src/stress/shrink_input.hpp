// What `shrink` does, from start to finish.
#pragma once

#include "stress/stress.hpp"

namespace clove::stress {

// An input that the user brings.
struct GivenInput {
  std::string name;  // for messages
  std::string text;
  choice::Record script;  // makes the same words, with the problem's own spacing
};

// Throws if the input is not valid.
GivenInput recognise_input(const Problem& problem, std::string name, std::string text);

// Shrinks the input, if the solution fails on it.
Report shrink_input(const Problem& problem, const Solution& solution, const GivenInput& input,
                    const text::Observer& observer);

}  // namespace clove::stress
