// Tables for a terminal.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace clove::text {

// A row of one cell is a remark across all columns.
struct Table {
  std::string alignment;                       // an 'l' or an 'r' for each column
  std::vector<std::vector<std::string>> rows;  // the first is the header
};

// Cells are made printable, and lined up by their width on the screen.
std::string aligned(const Table& table);

// In columns: two for a Chinese character, none for a combining accent.
std::size_t display_width(std::string_view text);

// With "..." in place of the end, if it is wider than `width`.
std::string fitted(std::string_view text, std::size_t width);

}  // namespace clove::text
