// Writing one long line of numbers.
#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <functional>
#include <string>
#include <string_view>

#include "text/cpu.hpp"

namespace clove::text {

using ByteSink = std::function<void(std::string_view)>;

// Writes the digits and a space, and returns their end. May write over up to 32 bytes.
char* format_number(char* out, std::uint64_t value);

// The ready text of consecutive numbers. The last byte of each entry is its length.
using NumberTable = std::array<std::array<char, 16>, 128>;
NumberTable make_table(std::uint64_t first);

// Calls produce(put), where put(number) adds to the line. There is at least one number. The 128
// values from `common` up are the quickest.
template <class Produce>
void write_line(const ByteSink& sink, std::uint64_t common, Produce produce) {
  run_tuned([&] {
    // These are locals, so that the compiler knows that writing text does not change them.
    const std::uint64_t first = common < 1'000'000'000'000 ? common : 0;
    const NumberTable table = make_table(first);
    std::array<char, (32 << 10) + 32> block;  // NOLINT(*-member-init): short lines touch little
    char* out = block.data();
    produce([&](std::uint64_t value) {
      if (out >= block.data() + block.size() - 32) [[unlikely]] {
        sink({block.data(), out});
        out = block.data();
      }
      if (value - first < table.size()) {
        std::memcpy(out, table[value - first].data(), table[0].size());
        out += table[value - first].back();
      } else {
        out = format_number(out, value);
      }
    });
    out[-1] = '\n';
    sink({block.data(), out});
  });
}

// The numbers with spaces between and a line end after.
template <class Range = std::initializer_list<std::int64_t>>
std::string line_of(const Range& numbers) {
  std::string line;
  for (const auto number : numbers) line.append(std::to_string(number)) += ' ';
  if (!line.empty()) line.pop_back();
  return line += '\n';
}

}  // namespace clove::text
