// A text that is read once, piece by piece, wherever it comes from.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "text/error.hpp"

namespace clove::text {

// Fills a buffer with at least one byte, and says how many; 0 at the end.
using ByteSource = std::function<std::size_t(char* buffer, std::size_t capacity)>;

// `text` must outlive the source.
ByteSource source_of(std::string_view text);

struct Stream {
  std::string name;  // for messages
  ByteSource source;
};

inline constexpr std::size_t max_size_in_memory = std::size_t{1} << 30;

[[noreturn]] void fail_too_large(std::string_view name, std::size_t max_size);

// Refuses more than `max_size` bytes. An `expected_size` only saves copying.
std::string read_all(const Stream& stream, std::size_t max_size = max_size_in_memory,
                     std::size_t expected_size = 0);

}  // namespace clove::text
