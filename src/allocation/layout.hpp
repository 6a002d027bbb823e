// Finding the two columns that matter.
#pragma once

#include "allocation/grid.hpp"

namespace clove::allocation {

struct Layout {
  std::size_t name_column = 0;
  std::size_t value_column = 0;
  std::size_t width = 0;  // of the header, or else of the narrowest row
  Row header;             // without cells, if there is none
};

// Takes the title and the header off the grid. Each choice is a header's text, a number from 1 or
// a letter, or is empty. Names the candidates rather than guess between them.
Layout take_layout(Grid& grid, const std::string& name_choice, const std::string& value_choice);

}  // namespace clove::allocation
