#include "text/csv.hpp"

#include "text/split.hpp"
#include "text/strings.hpp"

namespace clove::text {

std::string csv_cell(std::string_view text) {
  std::string cell = printable(text, "\n");
  // A spreadsheet takes a cell that starts with = + - or @ for a formula. An apostrophe stops it.
  if (cell.find_first_of("=+-@") == 0) cell.insert(0, 1, '\'');
  if (cell.find_first_of(",;\"\n") == std::string::npos) return cell;
  return fmt::format(R"("{}")", replaced(cell, "\"", "\"\""));
}

}  // namespace clove::text
