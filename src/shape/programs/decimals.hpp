// A real number is kept as a whole number of its last decimal: 1.25 with 2 decimals is 125.
#pragma once

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace clove::shape {

inline std::string decimal_text(std::int64_t units, int decimals) {
  const auto width = static_cast<std::size_t>(decimals);
  std::string digits = std::to_string(units).substr(units < 0 ? 1 : 0);
  if (digits.size() <= width) digits.insert(0, width + 1 - digits.size(), '0');
  if (decimals > 0) digits.insert(digits.size() - width, ".");
  return units < 0 ? "-" + digits : digits;
}

// Takes "+1", "01", ".5" and "-0" too.
inline std::optional<std::int64_t> parse_decimal(std::string_view token, int decimals) {
  if (token.substr(0, 1) == "+" && token.substr(1, 1) != "-") token.remove_prefix(1);
  const std::size_t point = std::min(token.find('.'), token.size());
  const std::string_view fraction = token.substr(std::min(point + 1, token.size()));
  if (fraction.size() > static_cast<std::size_t>(decimals) ||
      fraction.find('-') != std::string_view::npos ||
      token.find_first_of("0123456789") == std::string_view::npos) {
    return std::nullopt;
  }
  std::string digits(token.substr(0, point));
  digits.append(fraction).append(static_cast<std::size_t>(decimals) - fraction.size(), '0');
  const char* const end = digits.data() + digits.size();
  std::int64_t units = 0;
  const auto parsed = std::from_chars(digits.c_str(), end, units);
  if (parsed.ec != std::errc() || parsed.ptr != end) return std::nullopt;
  return units;
}

inline int decimals_in(std::string_view token) {
  const std::size_t point = token.find('.');
  return point == std::string_view::npos ? 0 : static_cast<int>(token.size() - point - 1);
}

// Whether a token that gave `units` is written as decimal_text() writes it, but for last zeros.
inline bool is_plain(std::string_view token, std::int64_t units, int decimals) {
  return token.back() != '.' && decimal_text(units, decimals).substr(0, token.size()) == token;
}

}  // namespace clove::shape
