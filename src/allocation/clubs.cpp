#include "allocation/clubs.hpp"

#include <algorithm>
#include <map>

#include "allocation/amount.hpp"
#include "allocation/layout.hpp"
#include "text/split.hpp"
#include "text/strings.hpp"

namespace clove::allocation {
namespace {

using text::in_quotes;

constexpr std::uint64_t max_units = 1'000'000'000'000'000'000;

void check_cell(const Grid& grid, const Row& row, const Layout& layout) {
  const std::string_view cell = row[layout.value_column];
  if (!looks_numeric(cell))
    grid.fail(row, layout.value_column,
              fmt::format("expected a contribution, found {}",
                          cell.empty() ? "an empty cell" : in_quotes(cell)));
  // 1,234 or 1,5 without quotes is two cells, and the first alone would be a wrong number.
  const std::string_view next = row[layout.value_column + 1];
  if (grid.separator == ',' && row.cells.size() > layout.width && !next.empty() &&
      looks_numeric(next)) {
    grid.fail(row, layout.value_column,
              fmt::format("this row has too many cells; if {} is one number, put it in quotes",
                          in_quotes(fmt::format("{},{}", cell, next))));
  }
}

// The first cell that can be read only one way settles the column.
char decimal_mark_of(const Grid& grid, std::size_t column) {
  const Row* ambiguous = nullptr;
  for (const Row& row : grid.rows) {
    const std::optional<Amount> with_point = read_amount(row[column], '.');
    const std::optional<Amount> with_comma = read_amount(row[column], ',');
    if (!with_point || !with_comma) return with_point ? '.' : ',';
    if (with_point != with_comma && ambiguous == nullptr) ambiguous = &row;
  }
  if (ambiguous == nullptr) return '.';
  grid.fail(*ambiguous, column,
            fmt::format("{} could have decimals or a thousands separator; say which mark is the "
                        "decimal one with --decimal point or --decimal comma",
                        in_quotes((*ambiguous)[column])));
}

void read_contributions(const Grid& grid, std::size_t column, char mark, Clubs& clubs) {
  std::vector<Amount> amounts;
  for (const Row& row : grid.rows) {
    std::optional<Amount> amount = read_amount(row[column], mark);
    if (!amount)
      grid.fail(row, column,
                fmt::format("expected a number with a decimal {}, found {}",
                            mark == '.' ? "point" : "comma", in_quotes(row[column])));
    if (amount->negative)
      grid.fail(
          row, column,
          fmt::format("expected a contribution of 0 or more, found {}", in_quotes(row[column])));
    if (amount->fraction.size() > 18)
      grid.fail(row, column, fmt::format("{} has more than 18 decimals", in_quotes(row[column])));
    clubs.decimals = std::max(clubs.decimals, amount->fraction.size());
    amounts.push_back(std::move(*amount));
  }
  for (std::size_t i = 0; i < amounts.size(); ++i) {
    std::string digits = fmt::format("0{}{}", amounts[i].whole, amounts[i].fraction);
    digits.append(clubs.decimals - amounts[i].fraction.size(), '0');
    if (digits.size() > 20 || std::stoull(digits) > max_units) {
      grid.fail(
          grid.rows[i], column,
          fmt::format("{} needs more than 18 digits{}", in_quotes(grid.rows[i][column]),
                      clubs.decimals > 0 ? fmt::format(", given the {} that this column has",
                                                       text::counted(clubs.decimals, "decimal"))
                                         : ""));
    }
    clubs.contributions.push_back(std::stoull(digits));
  }
}

bool says_total(const std::string& cell) {
  const std::string words = fmt::format(" {} ", text::lower_case(text::replaced(cell, ":", " ")));
  for (const char* word : {" total ", " totals ", " sum ", " summe ", " gesamt ", " totaal ",
                           " totale ", "合计", "合計", "总计", "總計"}) {
    if (words.find(word) != std::string::npos) return true;
  }
  return false;
}

void drop_total(Grid& grid, Clubs& clubs) {
  const Row& last = grid.rows.back();
  if (grid.rows.size() < 2 || std::ranges::none_of(last.cells, says_total)) return;
  std::uint64_t sum = 0;
  for (std::size_t i = 0; i + 1 < grid.rows.size(); ++i)
    sum = std::min(sum + clubs.contributions[i], max_units + 1);
  const bool is_total = sum == clubs.contributions.back();
  grid.notes.push_back(fmt::format(
      "row {}{}", last.number,
      is_total
          ? " is the total of the others, and is left out"
          : " is labelled as a total but is not the sum of the others, so it counts as a club"));
  if (!is_total) return;
  grid.rows.pop_back();
  clubs.contributions.pop_back();
}

void read_names(Grid& grid, std::size_t column, Clubs& clubs) {
  std::map<std::string, std::size_t> first_rows;
  for (const Row& row : grid.rows) {
    const std::string& name = clubs.names.emplace_back(row[column]);
    if (name.empty()) grid.fail(row, column, "expected a name, found an empty cell");
    const auto [first, is_new] = first_rows.emplace(text::lower_case(name), row.number);
    if (!is_new)
      grid.notes.push_back(
          fmt::format("the name {} is repeated in rows {} and {}; each counts as a club",
                      in_quotes(name), first->second, row.number));
  }
}

}  // namespace

Clubs read_clubs(const std::string& file, std::string_view bytes, const Hints& hints) {
  Grid grid = read_grid(file, bytes, hints.encoding);
  const Layout layout = take_layout(grid, hints.name_column, hints.value_column);
  for (const Row& row : grid.rows) check_cell(grid, row, layout);

  Clubs clubs;
  read_contributions(
      grid, layout.value_column,
      hints.decimal_mark ? *hints.decimal_mark : decimal_mark_of(grid, layout.value_column), clubs);
  drop_total(grid, clubs);
  read_names(grid, layout.name_column, clubs);
  if (std::ranges::max(clubs.contributions) == 0)
    grid.fail(grid.rows[0], layout.value_column,
              "all contributions are 0, so no club can win a slot");
  clubs.notes = std::move(grid.notes);
  return clubs;
}

}  // namespace clove::allocation
