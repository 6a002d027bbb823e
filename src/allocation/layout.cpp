#include "allocation/layout.hpp"

#include <algorithm>
#include <charconv>
#include <optional>
#include <span>

#include "allocation/amount.hpp"
#include "text/split.hpp"
#include "text/strings.hpp"
#include "text/suggest.hpp"

namespace clove::allocation {
namespace {

using Columns = std::vector<std::size_t>;

constexpr std::size_t max_columns = 1000;

constexpr std::string_view name_words =
    " club clubs name names list lists party team society group organisation organization 社团 "
    "社團 名称 名稱 ";
constexpr std::string_view value_words =
    " contribution contributions score scores point points vote votes amount 贡献 貢獻 票数 票數 ";
constexpr std::string_view placeholders = " - ? n/a na none null tbd ";

bool is_among(std::string_view words, std::string_view cell) {
  return cell.find(' ') == std::string_view::npos &&
         words.find(fmt::format(" {} ", text::lower_case(cell))) != std::string_view::npos;
}

// As in "Club name" or "total_votes".
bool mentions(std::string_view words, std::string cell) {
  std::ranges::replace_if(
      cell, [](unsigned char byte) { return std::ispunct(byte) != 0; }, ' ');
  return std::ranges::any_of(text::words_of(cell),
                             [words](const std::string& word) { return is_among(words, word); });
}

bool has_several_cells(const Row& row) {
  return std::ranges::count(row.cells, "") + 1 < std::ssize(row.cells);
}

// Also a row whose number is mistyped or yet to come, which must not pass for a header.
bool looks_like_data(const Row& row) {
  return has_several_cells(row) && std::ranges::any_of(row.cells, [](const std::string& cell) {
           return looks_numeric(cell) ||
                  (!cell.empty() && (text::is_digit(cell[0]) || is_among(placeholders, cell)));
         });
}

class LayoutFinder {
 public:
  LayoutFinder(Grid& grid, const std::string& name_choice, const std::string& value_choice)
      : grid_(grid), name_choice_(name_choice), value_choice_(value_choice) {}

  Layout find() {
    take_header();
    std::size_t narrowest = SIZE_MAX;
    for (const Row& row : grid_.rows) {
      if (row.cells.size() > max_columns)
        grid_.fail(row, max_columns, fmt::format("a table has at most {} columns", max_columns));
      width_ = std::max(width_, row.cells.size());
      narrowest = std::min(narrowest, row.cells.size());
    }
    width_ = std::max(width_, std::min(header_.cells.size(), max_columns));
    const std::optional<std::size_t> chosen_name = chosen(name_choice_, "--name-column");
    const std::optional<std::size_t> chosen_value = chosen(value_choice_, "--value-column");
    if (chosen_name && chosen_name == chosen_value)
      grid_.fail("--name-column and --value-column are the same column");
    const std::size_t value =
        chosen_value ? *chosen_value
                     : only(value_candidates(chosen_name), "contributions", "--value-column");
    const std::size_t name =
        chosen_name ? *chosen_name : only(name_candidates(value), "names", "--name-column");
    return {name, value, header_.cells.empty() ? narrowest : header_.cells.size()};
  }

 private:
  [[nodiscard]] bool is_known_header(const Row& row) const {
    const auto any = [&row](auto test) { return std::ranges::any_of(row.cells, test); };
    const auto is_choice = [](const std::string& choice, const std::string& cell) {
      return !choice.empty() && !looks_numeric(choice) &&
             text::lower_case(cell) == text::lower_case(choice);
    };
    const bool names = any(
        [&](auto& cell) { return is_among(name_words, cell) || is_choice(name_choice_, cell); });
    const bool values = any(
        [&](auto& cell) { return is_among(value_words, cell) || is_choice(value_choice_, cell); });
    if (looks_like_data(row))
      return (names && values) || (names && &row == grid_.rows.data() && any(is_year));
    return has_several_cells(row) &&
           (names || any([](auto& cell) { return mentions(value_words, cell); }));
  }

  static bool is_year(const std::string& cell) {
    return cell.size() == 4 && cell.starts_with("20") && looks_numeric(cell);
  }

  void take_header() {
    std::vector<Row>& rows = grid_.rows;
    const auto top_end = rows.begin() + std::min<std::ptrdiff_t>(std::ssize(rows), 10);
    auto header = std::find_if(rows.begin(), top_end,
                               [this](const Row& row) { return is_known_header(row); });
    auto data = std::ranges::find_if(rows, looks_like_data);
    // Two rows of data above it mean that it is a repeat, or a club with a bad contribution.
    const bool is_known =
        header != top_end && std::count_if(rows.begin(), header, looks_like_data) <= 1;
    if (is_known) {
      data = header + 1;
    } else {
      header = std::find_if(rows.begin(), data, has_several_cells);
      if (header != data) data = header + 1;
    }
    if (data == rows.end())
      grid_.fail(
          "no clubs: expected rows with a name and a contribution, separated by a comma, a "
          "semicolon or a tab");
    for (auto row = rows.begin(); row != data; ++row) {
      if (is_known && !looks_like_data(*row)) continue;
      if (is_known && row == header) continue;
      grid_.notes.push_back(fmt::format("row {} ({}) is taken for a {}", row->number,
                                        text::in_quotes(row->cells.back()),
                                        row == header ? "header" : "title"));
    }
    if (header != data) header_ = *header;
    rows.erase(rows.begin(), data);
  }

  [[nodiscard]] std::optional<std::size_t> chosen(const std::string& choice,
                                                  const char* option) const {
    if (choice.empty()) return std::nullopt;
    const Columns named = where([&](std::size_t column) {
      return text::lower_case(header_[column]) == text::lower_case(choice);
    });
    if (named.size() == 1) return named[0];
    std::size_t number = 0;
    if (choice.size() == 1 && !text::is_digit(choice[0]))
      number = std::string_view("abcdefghijklmnopqrstuvwxyz").find(text::lower_case(choice)) + 1;
    else if (std::from_chars(choice.data(), choice.data() + choice.size(), number).ptr !=
             choice.data() + choice.size())
      number = 0;
    if (number >= 1 && number <= width_) return number - 1;
    grid_.fail(
        fmt::format("{}: {}{}{}", option, text::in_quotes(choice),
                    named.empty() ? " is none of " : " could be ",
                    described(named.empty() ? where([](std::size_t) { return true; }) : named)));
  }

  template <class Test>
  [[nodiscard]] Columns where(Test test) const {
    Columns columns;
    for (std::size_t column = 0; column < width_; ++column) {
      if (test(column)) columns.push_back(column);
    }
    return columns;
  }

  // Whole headers go before those that only mention a word.
  template <class Test>
  [[nodiscard]] Columns headed_by(std::string_view words, Test plausible) const {
    Columns exact = where([&](std::size_t column) { return is_among(words, header_[column]); });
    if (exact.size() == 1) return exact;
    if (!exact.empty()) {
      Columns likely = exact;
      std::erase_if(likely, [&](std::size_t column) { return !plausible(column); });
      return likely.empty() ? exact : likely;
    }
    return where([&](std::size_t column) {
      return mentions(words, std::string(header_[column])) && plausible(column);
    });
  }

  [[nodiscard]] std::span<const Row> sample() const {
    return std::span(grid_.rows).first(std::min<std::size_t>(grid_.rows.size(), 1000));
  }

  [[nodiscard]] std::ptrdiff_t filled(std::size_t column) const {
    return std::ranges::count_if(sample(),
                                 [column](const Row& row) { return !row[column].empty(); });
  }

  [[nodiscard]] bool is_numeric(std::size_t column) const {
    const auto numbers = std::ranges::count_if(
        sample(), [column](const Row& row) { return looks_numeric(row[column]); });
    return numbers > 0 && 2 * numbers >= filled(column);
  }

  [[nodiscard]] Columns value_candidates(std::optional<std::size_t> name) const {
    Columns columns =
        headed_by(value_words, [this](std::size_t column) { return is_numeric(column); });
    if (columns.empty())
      columns = where([this](std::size_t column) {
        return is_numeric(column) && !is_among(name_words, header_[column]);
      });
    if (columns.empty() && width_ == 2)
      columns = where([&](std::size_t column) {
        return column != name.value_or(is_among(name_words, header_[1]));
      });
    std::erase(columns, name);
    return columns;
  }

  [[nodiscard]] Columns name_candidates(std::size_t value) const {
    const auto is_text = [&](std::size_t column) {
      return column != value && !is_numeric(column) && 2 * filled(column) > std::ssize(sample());
    };
    Columns columns = headed_by(name_words, is_text);
    std::erase(columns, value);
    if (columns.empty()) columns = where(is_text);
    if (columns.empty())
      columns = where([&](std::size_t column) { return column != value && filled(column) > 0; });
    return columns;
  }

  [[nodiscard]] std::size_t only(const Columns& candidates, const char* what,
                                 const char* option) const {
    if (candidates.size() == 1) return candidates[0];
    grid_.fail(fmt::format("{}; choose with {}",
                           candidates.empty()
                               ? fmt::format("no column of {} was found", what)
                               : fmt::format("the {} could be in {}", what, described(candidates)),
                           option));
  }

  [[nodiscard]] std::string described(const Columns& columns) const {
    std::vector<std::string> names;
    for (const std::size_t column : columns) {
      names.push_back(fmt::format(
          "column {} ({})", column + 1,
          text::in_quotes((header_[column].empty() ? grid_.rows[0] : header_)[column])));
    }
    return text::listed(names, "or");
  }

  Grid& grid_;
  const std::string& name_choice_;
  const std::string& value_choice_;
  Row header_{0, {}};
  std::size_t width_ = 0;
};

}  // namespace

Layout take_layout(Grid& grid, const std::string& name_choice, const std::string& value_choice) {
  return LayoutFinder(grid, name_choice, value_choice).find();
}

}  // namespace clove::allocation
