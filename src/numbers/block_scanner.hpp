// The inner loop of reading: one block of plain text to numbers.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "os/cpu.hpp"

namespace clove::numbers {

// A block is plain if it holds only ASCII whitespace and numbers below 2^63 of at most 19 digits.
// Only then do the other members mean anything.
struct Scan {
  bool plain = false;
  std::size_t count = 0;
  std::int64_t line_ends = 0;  // LF, CRLF or a lone CR
  std::int64_t least = INT64_MAX;
  std::int64_t most = 0;

  bool operator==(const Scan&) const = default;
};

// A block ends in whitespace and has this many spaces on each side of it.
inline constexpr std::size_t scan_margin = 64;

// `numbers` has room for block.size() / 2 + scan_margin values.
Scan scan_block(std::string_view block, std::int64_t* numbers,
                os::Instructions instructions = os::best_instructions());

}  // namespace clove::numbers
