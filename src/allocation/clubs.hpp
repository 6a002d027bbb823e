// Names and contributions, from a table as people save it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace clove::allocation {

// Whatever is left empty is worked out from the table.
struct Hints {
  std::string encoding = {};
  std::string name_column = {};
  std::string value_column = {};
  std::optional<char> decimal_mark = {};
  // Whether a last row that is the sum of the others, under no label of a total, counts as a club.
  std::optional<bool> keeps_sum_row = {};
};

struct Column {
  std::size_t number = 0;  // from 1
  std::string header;      // empty if there is none
};

struct Clubs {
  std::vector<std::string> names;
  std::vector<std::uint64_t> contributions;  // in units of 10^-decimals; at most 10^18; not all 0
  std::size_t decimals = 0;
  Column name_column;
  Column value_column;
  std::string unit;  // such as "$" or "points", if the contributions have one
  std::vector<std::string> notes;

  // Says which columns were used.
  [[nodiscard]] std::string sentence_on_columns() const;
};

Clubs read_clubs(const std::string& file, std::string_view bytes, const Hints& hints);

}  // namespace clove::allocation
