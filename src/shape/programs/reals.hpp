#pragma once

#include <string>

#include "shape/programs/decimals.hpp"
#include "shape/programs/reader.hpp"

namespace clove::shape {

inline Number read_real(Reader& in, const std::string& name, const Number& low, const Number& high,
                        int fewest_decimals, int decimals) {
  const std::string_view token = in.token(name);
  if (decimals_in(token) < fewest_decimals) in.fail(name + " has too few decimals");
  const auto units = parse_decimal(token, decimals);
  if (units && is_plain(token, *units, decimals) && low <= *units && *units <= high) return *units;
  in.fail(name + " must be from " + decimal_text(narrowed(low), decimals) + " to " +
          decimal_text(narrowed(high), decimals) + ", with no more decimals");
}

}  // namespace clove::shape
