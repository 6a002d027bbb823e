// Exact decimal numbers, as people of different countries write them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace clove::allocation {

// Trims no-break and full-width spaces too.
std::string_view without_spaces(std::string_view cell);

struct Amount {
  std::string whole;     // digits, without leading zeros
  std::string fraction;  // digits, without trailing zeros
  bool negative = false;

  bool operator==(const Amount&) const = default;
};

// `mark` is '.' or ','. The other, a space or an apostrophe may separate thousands.
std::optional<Amount> read_amount(std::string_view typed, char mark);

// A cell such as "$480", "88%" or "12 points".
struct Measure {
  std::string number;  // the whole cell, unless it is a number with a unit on one side
  std::string unit;
};
Measure split_unit(std::string_view cell);

// A number with either mark, and with no unit but a currency sign or %.
bool looks_numeric(std::string_view cell);

// The same with any unit. Such a cell could also be a name, as "Team 1" is.
bool holds_number(std::string_view cell);

}  // namespace clove::allocation
