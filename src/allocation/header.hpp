// Finding where the clubs start.
#pragma once

#include "allocation/grid.hpp"

namespace clove::allocation {

// Takes any title and the header off the grid, and gives the header. It has no cells if there is
// none. A cell that one of the two choices names marks its row as a header.
Row take_header(Grid& grid, const std::string& name_choice, const std::string& value_choice);

}  // namespace clove::allocation
