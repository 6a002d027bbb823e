// From the bytes of a CSV or TSV file to its cells.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace clove::allocation {

inline constexpr std::size_t max_file_size = 32 << 20;

struct Row {
  std::size_t number;              // as a spreadsheet counts, from 1
  std::vector<std::string> cells;  // trimmed; the last is not empty

  // Empty past the end.
  [[nodiscard]] std::string_view operator[](std::size_t column) const {
    return column < cells.size() ? cells[column] : std::string_view();
  }
};

struct Grid {
  std::string file;
  std::vector<Row> rows = {};  // without the empty ones
  char separator = ',';
  std::vector<std::string> notes = {};  // of what was assumed or left out

  [[noreturn]] void fail(std::string_view message) const;
  [[noreturn]] void fail(const Row& row, std::size_t column, std::string_view message) const;
};

// Finds the separator. `encoding` is a name that iconv knows, or empty for UTF-8 and marked UTF-16.
Grid read_grid(const std::string& file, std::string_view bytes, const std::string& encoding);

}  // namespace clove::allocation
