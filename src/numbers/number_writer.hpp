// Writing one long line of numbers.
#pragma once

#include <fmt/ranges.h>

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "os/cpu.hpp"

namespace clove::numbers {

using ByteSink = std::function<void(std::string_view)>;

// Writes the digits and a space, and returns their end. May write over up to 32 bytes.
char* format_number(char* out, std::uint64_t value);

// produce(from, batch) fills `batch` with the numbers from that index on, which is even. It may be
// asked for several batches at once.
using Producer = std::function<void(std::size_t from, std::span<std::uint64_t> batch)>;

// Writes `count` numbers, at least one. Without AVX-512, the 128 values from `common` up are
// quicker than others of their size.
void write_line(const ByteSink& sink, std::size_t count, std::uint64_t common,
                const Producer& produce, os::Instructions instructions = os::best_instructions());

// The vector code behind write_line(). Each takes numbers off the front, several at a time, for as
// long as they are below 1,000, 2^32 and 10^15. May write over 64 bytes past the end that it
// returns.
char* format_small_with_avx2(char* out, std::span<const std::uint64_t>& numbers);
char* format_with_avx2(char* out, std::span<const std::uint64_t>& numbers);
char* format_with_avx512(char* out, std::span<const std::uint64_t>& numbers);

// The numbers with spaces between and a line end after.
template <class Range = std::initializer_list<std::int64_t>>
std::string line_of(const Range& numbers) {
  return fmt::format("{}\n", fmt::join(numbers, " "));
}

}  // namespace clove::numbers
