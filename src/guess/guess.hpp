// A shape guessed from sample inputs, in three stages. The search finds the simplest layout of
// lines and counts. The facts say what the values in each of its columns have in common. Printing
// names the columns and writes the shape.
#pragma once

#include <string>
#include <vector>

namespace clove::guess {

struct Sample {
  std::string name;  // for messages
  std::string text;  // as an editor saved it
};

// The text of a shape that accepts every sample. Where no layout fits, a text::Error names the file
// and the line. The samples may hold 20 million values in all.
std::string shape_for(const std::vector<Sample>& samples);

}  // namespace clove::guess
