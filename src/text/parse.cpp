#include "text/parse.hpp"

#include <charconv>
#include <cmath>
#include <cstdlib>

#include "text/error.hpp"

namespace clove::text {
namespace {

template <class Number>
Number parse_within(std::string_view typed, const char* kind, Number low, Number high) {
  Number value{};
  const auto [end, error] = std::from_chars(typed.begin(), typed.end(), value);
  if (error == std::errc() && end == typed.end() && value >= low && value <= high) return value;
  throw Error(
      fmt::format("expected {} from {} to {}, found {}", kind, low, high, in_quotes(typed)));
}

}  // namespace

std::optional<long double> real_number(std::string_view token) {
  if (token.empty() || token.find_first_not_of("0123456789+-.eE") != std::string_view::npos)
    return std::nullopt;
  const std::string digits(token);
  char* end = nullptr;
  const long double value = std::strtold(digits.c_str(), &end);
  return *end == '\0' && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::uint64_t integer_within(std::string_view typed, std::uint64_t low, std::uint64_t high) {
  return parse_within(typed, "an integer", low, high);
}

double number_within(std::string_view typed, double low, double high) {
  return parse_within(typed, "a number", low, high);
}

}  // namespace clove::text
