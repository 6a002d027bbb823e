#include "allocation/layout.hpp"

#include <algorithm>
#include <charconv>
#include <optional>
#include <span>

#include "allocation/amount.hpp"
#include "allocation/header.hpp"
#include "allocation/labels.hpp"
#include "text/split.hpp"
#include "text/strings.hpp"
#include "text/suggest.hpp"

namespace clove::allocation {
namespace {

using Columns = std::vector<std::size_t>;

constexpr std::size_t max_columns = 1000;

class LayoutFinder {
 public:
  LayoutFinder(Grid& grid, const std::string& name_choice, const std::string& value_choice)
      : grid_(grid), name_choice_(name_choice), value_choice_(value_choice) {}

  Layout find() {
    header_ = take_header(grid_, name_choice_, value_choice_);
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
    return {name, value, header_.cells.empty() ? narrowest : header_.cells.size(), header_};
  }

 private:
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
  [[nodiscard]] Columns headed_by(Vocabulary words, Test plausible) const {
    Columns exact = where([&](std::size_t column) { return words.has(header_[column]); });
    if (exact.size() == 1) return exact;
    if (!exact.empty()) {
      Columns likely = exact;
      std::erase_if(likely, [&](std::size_t column) { return !plausible(column); });
      return likely.empty() ? exact : likely;
    }
    return where([&](std::size_t column) {
      return words.is_mentioned_in(header_[column]) && plausible(column);
    });
  }

  [[nodiscard]] std::span<const Row> sample() const {
    return std::span(grid_.rows).first(std::min<std::size_t>(grid_.rows.size(), 1000));
  }

  [[nodiscard]] std::ptrdiff_t filled(std::size_t column) const {
    return std::ranges::count_if(sample(),
                                 [column](const Row& row) { return !row[column].empty(); });
  }

  // Whether half of the column's filled cells pass the test.
  template <class Test>
  [[nodiscard]] bool mostly(std::size_t column, Test test) const {
    const auto passed =
        std::ranges::count_if(sample(), [&](const Row& row) { return test(row[column]); });
    return passed > 0 && 2 * passed >= filled(column);
  }

  [[nodiscard]] bool is_numeric(std::size_t column) const { return mostly(column, looks_numeric); }

  [[nodiscard]] Columns value_candidates(std::optional<std::size_t> name) const {
    // A fitting header is passed over only for a column of words, such as "Point of contact". One
    // whose numbers are missing or unreadable must lead to an error, and not to another column.
    Columns columns = headed_by(value_words, [this](std::size_t column) {
      return filled(column) == 0 || mostly(column, [](std::string_view cell) {
               return std::ranges::any_of(cell, text::is_digit) || holds_number(cell) ||
                      placeholders.has(cell);
             });
    });
    if (columns.size() > 1 &&
        std::ranges::any_of(columns, [this](auto it) { return filled(it) > 0; })) {
      std::erase_if(columns, [this](std::size_t column) { return filled(column) == 0; });
    }
    if (columns.empty()) columns = columns_of_numbers();
    if (columns.empty() && width_ == 2) {
      columns = where(
          [&](std::size_t column) { return column != name.value_or(name_words.has(header_[1])); });
    }
    std::erase(columns, name);
    // A serial number is never taken just because nothing else was found.
    if (columns.size() == 1 && serial_words.covers(header_[columns[0]]) && width_ > 2) return {};
    return columns;
  }

  [[nodiscard]] Columns columns_of_numbers() const {
    Columns columns = where([this](std::size_t column) {
      return mostly(column, holds_number) && !name_words.covers(header_[column]);
    });
    // "Team 1" and "Team 2" are the names, and no amounts, if no other column could be.
    const Columns of_words = where([&](std::size_t column) {
      return filled(column) > 0 && std::ranges::count(columns, column) == 0;
    });
    if (of_words.empty() &&
        std::ranges::any_of(columns, [this](auto it) { return is_numeric(it); })) {
      std::erase_if(columns, [this](std::size_t column) { return !is_numeric(column); });
    }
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
