// Single numbers, as people type them.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace clove::text {

// A sign, digits with or without a point, and an exponent. Not hexadecimal, "inf" or "nan".
std::optional<long double> real_number(std::string_view token);

// Both throw an Error that says what was expected, for the caller to put a place in front of.
std::uint64_t integer_within(std::string_view typed, std::uint64_t low, std::uint64_t high);
double number_within(std::string_view typed, double low, double high);

}  // namespace clove::text
