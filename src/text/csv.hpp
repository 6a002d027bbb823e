// Writing CSV that a spreadsheet reads as it was meant.
#pragma once

#include <string>
#include <string_view>

namespace clove::text {

// Any text as one cell: printable, quoted if need be, and never a formula.
std::string csv_cell(std::string_view text);

}  // namespace clove::text
