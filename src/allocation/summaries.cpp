#include "allocation/summaries.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "allocation/labels.hpp"
#include "text/strings.hpp"

namespace clove::allocation {
namespace {

__extension__ using Sum = unsigned __int128;

// A summary's label may stand in another column, with no name beside it.
std::string_view label_of(const Row& row, std::size_t name_column) {
  if (!row[name_column].empty()) return row[name_column];
  const auto label = std::ranges::find_if(
      row.cells, [](const std::string& cell) { return summary_words.is_mentioned_in(cell); });
  return label == row.cells.end() ? std::string_view() : *label;
}

// Chinese has no spaces between words, so there a part of the label is enough.
bool hints_at_summary(std::string_view cell) {
  const auto has = [cell](const char* word) { return cell.find(word) != std::string_view::npos; };
  return summary_words.is_mentioned_in(cell) ||
         std::ranges::any_of(std::array{"合计", "合計", "总计", "總計", "平均"}, has);
}

void note_row(Grid& grid, const Row& row, std::size_t name_column, std::string_view remark) {
  grid.notes.push_back(fmt::format("row {} ({}) {}", row.number,
                                   text::in_quotes(label_of(row, name_column)), remark));
}

}  // namespace

void drop_labelled_summaries(Grid& grid, std::size_t name_column) {
  const auto label = [name_column](const Row& row) { return label_of(row, name_column); };
  // In a closing run of such rows, one sure label speaks for "Max" and "Average score" too.
  auto closing = grid.rows.end();
  while (closing != grid.rows.begin() &&
         (hints_at_summary(label(closing[-1])) || statistic_words.covers(label(closing[-1])))) {
    --closing;
  }
  closing = std::find_if(closing, grid.rows.end(),
                         [&](const Row& row) { return summary_words.covers(label(row)); });
  std::vector<Row> clubs;
  for (auto row = grid.rows.begin(); row != grid.rows.end(); ++row) {
    if (row >= closing || summary_words.covers(label(*row))) {
      note_row(grid, *row, name_column, "is taken for a summary, and is left out");
    } else {
      clubs.push_back(std::move(*row));
    }
  }
  grid.rows = std::move(clubs);
  if (grid.rows.empty()) grid.fail("no clubs: every row is labelled as a total or an average");
}

void drop_sums(Grid& grid, std::size_t name_column, std::vector<std::uint64_t>& contributions) {
  const Sum of_all = std::accumulate(contributions.begin(), contributions.end(), Sum{0});
  Sum above = 0;
  Sum since_last = 0;  // for a subtotal
  std::vector<Row> rows = std::exchange(grid.rows, {});
  const std::vector<std::uint64_t> values = std::exchange(contributions, {});
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const bool is_sum = values[i] > 0 && (i == 0 ? values[i] == of_all - values[i]
                                                 : values[i] == above || values[i] == since_last);
    if (is_sum && std::ranges::any_of(rows[i].cells, hints_at_summary)) {
      note_row(grid, rows[i], name_column, "is the total of other rows, and is left out");
      since_last = 0;
      continue;
    }
    const std::string_view label = label_of(rows[i], name_column);
    if (hints_at_summary(label) || statistic_words.covers(label)) {
      note_row(grid, rows[i], name_column, "counts as a club; delete it if it is a summary");
    }
    above += values[i];
    since_last += values[i];
    grid.rows.push_back(std::move(rows[i]));
    contributions.push_back(values[i]);
  }
}

void settle_sum_row(Grid& grid, const Layout& layout, std::optional<bool> is_kept,
                    std::vector<std::uint64_t>& contributions) {
  constexpr std::size_t fewest_others = 3;  // with fewer, an equal sum is too often chance
  if (contributions.size() <= fewest_others || contributions.back() == 0 ||
      std::accumulate(contributions.begin(), contributions.end() - 1, Sum{0}) !=
          contributions.back()) {
    return;
  }
  const Row& row = grid.rows.back();
  if (!is_kept) {
    grid.fail(row, layout.value_column,
              fmt::format("{} is the sum of the other rows; give --sum-row drop if it is their "
                          "total, or --sum-row keep if it is a club",
                          text::in_quotes(row[layout.name_column])));
  }
  if (*is_kept) return;
  note_row(grid, row, layout.name_column, "is the total of other rows, and is left out");
  grid.rows.pop_back();
  contributions.pop_back();
}

}  // namespace clove::allocation
