// Exact decimal numbers, as people of different countries write them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace clove::allocation {

struct Amount {
  std::string whole;     // digits, without leading zeros
  std::string fraction;  // digits, without trailing zeros
  bool negative = false;

  bool operator==(const Amount&) const = default;
};

// `mark` is '.' or ','. The other, a space or an apostrophe may separate thousands.
std::optional<Amount> read_amount(std::string_view typed, char mark);

// With either mark.
bool looks_numeric(std::string_view cell);

}  // namespace clove::allocation
