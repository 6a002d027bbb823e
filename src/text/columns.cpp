#include "text/columns.hpp"

#include <utf8proc.h>

#include <algorithm>

#include "text/strings.hpp"

namespace clove::text {

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) {
    const auto [code, size] = first_character(text);
    width += static_cast<std::size_t>(utf8proc_charwidth(static_cast<utf8proc_int32_t>(code)));
    text.remove_prefix(std::max<std::size_t>(size, 1));
  }
  return width;
}

std::string fitted(std::string_view text, std::size_t width) {
  if (display_width(text) <= width) return std::string(text);
  std::size_t limit = std::min(text.size() - 1, 4 * width);
  while (limit > 0 && display_width(shortened(text, limit)) > width) --limit;
  return shortened(text, limit);
}

std::string aligned(const Table& table) {
  constexpr std::size_t widest = 200;  // one huge cell must not pad every row
  std::vector<std::size_t> widths(table.alignment.size());
  for (const std::vector<std::string>& row : table.rows) {
    for (std::size_t i = 0; i < row.size() && row.size() > 1; ++i) {
      widths[i] = std::max(widths[i], std::min(display_width(printable(row[i])), widest));
    }
  }
  std::string text;
  for (const std::vector<std::string>& row : table.rows) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::string cell = printable(row[i]);
      const std::string padding(
          row.size() > 1 ? widths[i] - std::min(widths[i], display_width(cell)) : 0, ' ');
      text += fmt::format("{}{}", i > 0 ? "  " : "",
                          table.alignment[i] == 'r' ? padding + cell : cell + padding);
    }
    text.erase(text.find_last_not_of(' ') + 1) += '\n';
  }
  return text;
}

}  // namespace clove::text
