#include "allocation/clubs.hpp"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include "allocation/amount.hpp"
#include "allocation/labels.hpp"
#include "allocation/layout.hpp"
#include "allocation/summaries.hpp"
#include "text/split.hpp"
#include "text/strings.hpp"

namespace clove::allocation {
namespace {

using text::in_quotes;

constexpr std::uint64_t max_units = 1'000'000'000'000'000'000;

// Without quotes, 1,234 or 1,5 is two cells, and the first alone would be a wrong number.
void check_commas(Grid& grid, const Layout& layout) {
  const std::size_t column = layout.value_column;
  // The second half may land unnoticed in the next column, unless that is clearly one of numbers.
  bool in_doubt = remark_words.is_mentioned_in(layout.header[column + 1]) ||
                  !std::ranges::all_of(grid.rows, [column](const Row& row) {
                    return looks_numeric(row[column + 1]);
                  });
  for (const Row& row : grid.rows) {
    const std::string joined = fmt::format("{},{}", row[column], row[column + 1]);
    if (row[column].empty() || !holds_number(row[column + 1])) continue;
    const std::string advice =
        fmt::format("if {} is one number, put it in quotes", in_quotes(joined));
    if (row.cells.size() > layout.width &&
        (looks_numeric(row[column + 1]) || looks_numeric(joined))) {
      grid.fail(row, column, "this row has too many cells; " + advice);
    }
    if (looks_numeric(joined) && std::exchange(in_doubt, false)) {
      grid.notes.push_back(
          fmt::format("row {} is read as {}; {}", row.number, in_quotes(row[column]), advice));
    }
  }
}

// Takes off the unit, which must be the same throughout the column. A zero needs none.
std::string take_unit(Grid& grid, std::size_t column) {
  const Row* first = nullptr;
  std::string common;
  for (Row& row : grid.rows) {
    if (!holds_number(row[column])) {
      grid.fail(row, column,
                fmt::format("expected a contribution, found {}",
                            row[column].empty() ? "an empty cell" : in_quotes(row[column])));
    }
    auto [number, unit] = split_unit(row[column]);
    if (number != "0" && first == nullptr) std::tie(first, common) = std::pair(&row, unit);
    if (number != "0" && unit != common) {
      // Beside a bare number, the one with letters is more likely a slip.
      if (unit.empty() || common.empty()) {
        const Row& odd = unit.empty() ? *first : row;
        grid.fail(
            odd, column,
            fmt::format("expected a contribution, found {}; a unit must be in every row or in none",
                        in_quotes(odd[column])));
      }
      grid.fail(row, column,
                fmt::format("expected the unit {}, as in row {}, found {}", in_quotes(common),
                            first->number, in_quotes(row[column])));
    }
  }
  for (Row& row : grid.rows) row.cells[column] = split_unit(row[column]).number;
  return common;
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

// The amount in units of 10^-decimals, unless that passes the limit.
std::optional<std::uint64_t> units_of(const Amount& amount, std::size_t decimals) {
  const std::string digits = fmt::format("0{}{:0<{}}", amount.whole, amount.fraction, decimals);
  if (digits.size() > 20 || std::stoull(digits) > max_units) return std::nullopt;
  return std::stoull(digits);
}

void read_contributions(const Grid& grid, std::size_t column, char mark, Clubs& clubs) {
  std::vector<Amount> amounts;
  const Row* finest = grid.rows.data();  // the first with the most decimals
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
    if (amount->fraction.size() > clubs.decimals) finest = &row;
    clubs.decimals = std::max(clubs.decimals, amount->fraction.size());
    amounts.push_back(std::move(*amount));
  }
  for (std::size_t i = 0; i < amounts.size(); ++i) {
    const Row& row = grid.rows[i];
    if (!units_of(amounts[i], amounts[i].fraction.size())) {
      grid.fail(row, column, fmt::format("{} needs more than 18 digits", in_quotes(row[column])));
    }
    const std::optional<std::uint64_t> units = units_of(amounts[i], clubs.decimals);
    if (!units) {
      grid.fail(*finest, column,
                fmt::format("{} has {}, and with as many, {} in row {} needs more than 18 digits; "
                            "round to fewer decimals",
                            in_quotes((*finest)[column]), text::counted(clubs.decimals, "decimal"),
                            in_quotes(row[column]), row.number));
    }
    clubs.contributions.push_back(*units);
  }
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

std::string Clubs::sentence_on_columns() const {
  const auto described = [](const Column& column) {
    return fmt::format("column {}{}", column.number,
                       column.header.empty() ? "" : fmt::format(" ({})", in_quotes(column.header)));
  };
  return fmt::format("Names are from {} and contributions from {}{}.", described(name_column),
                     described(value_column), unit.empty() ? "" : ", in " + in_quotes(unit));
}

Clubs read_clubs(const std::string& file, std::string_view bytes, const Hints& hints) {
  Grid grid = read_grid(file, bytes, hints.encoding);
  const Layout layout = take_layout(grid, hints.name_column, hints.value_column);
  drop_labelled_summaries(grid, layout.name_column);
  if (grid.separator == ',') check_commas(grid, layout);

  Clubs clubs;
  clubs.name_column = {layout.name_column + 1, std::string(layout.header[layout.name_column])};
  clubs.value_column = {layout.value_column + 1, std::string(layout.header[layout.value_column])};
  clubs.unit = take_unit(grid, layout.value_column);
  read_contributions(
      grid, layout.value_column,
      hints.decimal_mark ? *hints.decimal_mark : decimal_mark_of(grid, layout.value_column), clubs);
  drop_sums(grid, layout.name_column, clubs.contributions);
  settle_sum_row(grid, layout, hints.keeps_sum_row, clubs.contributions);
  read_names(grid, layout.name_column, clubs);
  if (std::ranges::max(clubs.contributions) == 0)
    grid.fail(grid.rows[0], layout.value_column,
              "all contributions are 0, so no club can win a slot");
  clubs.notes = std::move(grid.notes);
  return clubs;
}

}  // namespace clove::allocation
