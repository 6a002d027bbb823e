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
};

struct Clubs {
  std::vector<std::string> names;
  std::vector<std::uint64_t> contributions;  // in units of 10^-decimals; at most 10^18; not all 0
  std::size_t decimals = 0;
  std::vector<std::string> notes;
};

Clubs read_clubs(const std::string& file, std::string_view bytes, const Hints& hints);

}  // namespace clove::allocation
