// How large a shape and its inputs may be.
#pragma once

#include <cstddef>
#include <cstdint>

namespace clove::shape {

inline constexpr std::size_t max_file_size = 1 << 20;
inline constexpr int max_nesting = 32;
inline constexpr int max_operators = 200;             // in one expression
inline constexpr std::size_t max_alternatives = 100;  // for one value
inline constexpr int max_decimals = 18;
inline constexpr std::int64_t max_values = 20'000'000;  // in one input; a line counts as one too
inline constexpr std::size_t max_input_size = 256 << 20;

}  // namespace clove::shape
