#include "allocation/header.hpp"

#include <algorithm>

#include "allocation/amount.hpp"
#include "allocation/labels.hpp"
#include "text/split.hpp"
#include "text/strings.hpp"

namespace clove::allocation {
namespace {

bool has_several_cells(const Row& row) {
  return std::ranges::count(row.cells, "") + 1 < std::ssize(row.cells);
}

// Also a row whose number is mistyped or yet to come, which must not pass for a header.
bool looks_like_data(const Row& row) {
  return has_several_cells(row) && std::ranges::any_of(row.cells, [](const std::string& cell) {
           return looks_numeric(cell) ||
                  (!cell.empty() && (text::is_digit(cell[0]) || placeholders.has(cell)));
         });
}

// "Round 1" may be a header, but "EUR 48" is none if "EUR 12" stands below it.
bool shares_a_unit(const Row& row, const Row& next) {
  for (std::size_t column = 0; column < row.cells.size(); ++column) {
    const std::string unit = split_unit(row[column]).unit;
    if (!unit.empty() && unit == split_unit(next[column]).unit) return has_several_cells(row);
  }
  return false;
}

bool is_year(std::string_view cell) {
  return cell.size() == 4 && (cell.starts_with("19") || cell.starts_with("20")) &&
         std::ranges::all_of(cell, text::is_digit);
}

bool is_known_header(const Row& row, bool follows_data, const std::string& name_choice,
                     const std::string& value_choice) {
  const auto any = [&row](auto test) { return std::ranges::any_of(row.cells, test); };
  const auto is_choice = [](const std::string& choice, const std::string& cell) {
    return !choice.empty() && !looks_numeric(choice) &&
           text::lower_case(cell) == text::lower_case(choice);
  };
  const bool names =
      any([&](auto& cell) { return name_words.covers(cell) || is_choice(name_choice, cell); });
  const bool values =
      any([&](auto& cell) { return value_words.has(cell) || is_choice(value_choice, cell); });
  if (!looks_like_data(row)) {
    return has_several_cells(row) &&
           (names || any([](auto& cell) { return value_words.is_mentioned_in(cell); }));
  }
  // A column may be headed by a year. The user knows, if they named a cell of the first row.
  const bool is_named = any([&](auto& cell) { return is_choice(name_choice, cell); });
  return names && (values || (!follows_data && (any(is_year) || is_named)));
}

// A first row such as "Verein,2025" or "Club,1" reads as a club, but may well be a header.
void note_doubtful_start(Grid& grid) {
  const Row& first = grid.rows[0];
  for (std::size_t column = 0; column < first.cells.size(); ++column) {
    const auto has_year = [column](const Row& row) { return is_year(row[column]); };
    if (name_words.covers(first[column]) ||
        (has_year(first) && std::ranges::count_if(grid.rows, has_year) == 1)) {
      grid.notes.push_back(fmt::format(
          "row {} ({}) counts as a club; if it is a header, give its text for the names to "
          "--name-column",
          first.number, text::in_quotes(first[column])));
      return;
    }
  }
}

}  // namespace

Row take_header(Grid& grid, const std::string& name_choice, const std::string& value_choice) {
  std::vector<Row>& rows = grid.rows;
  const auto top_end = rows.begin() + std::min<std::ptrdiff_t>(std::ssize(rows), 10);
  auto data = std::min(std::ranges::find_if(rows, looks_like_data),
                       std::ranges::adjacent_find(rows, shares_a_unit));
  auto header = std::find_if(rows.begin(), top_end, [&](const Row& row) {
    return is_known_header(row, &row - rows.data() > data - rows.begin(), name_choice,
                           value_choice);
  });
  // Two rows of data above it mean that it is a repeat, or a club with a bad contribution.
  const bool is_known =
      header != top_end && std::count_if(rows.begin(), header, looks_like_data) <= 1;
  if (!is_known) header = std::find_if(rows.begin(), data, has_several_cells);
  if (is_known || header != data) data = header + 1;
  if (data == rows.end()) {
    grid.fail(
        "no clubs: expected rows with a name and a contribution, separated by a comma, a "
        "semicolon or a tab");
  }
  for (auto row = rows.begin(); row != data; ++row) {
    if (is_known && !looks_like_data(*row)) continue;
    grid.notes.push_back(fmt::format("row {} ({}) is taken for a {}", row->number,
                                     text::in_quotes(row->cells.back()),
                                     row == header ? "header" : "title"));
  }
  Row found = header != data ? *header : Row{0, {}};
  rows.erase(rows.begin(), data);
  if (found.cells.empty()) note_doubtful_start(grid);
  return found;
}

}  // namespace clove::allocation
