// Writing one long line of numbers.
#pragma once

#include <fmt/ranges.h>

#include <array>
#include <cstdint>
#include <cstring>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "os/threads.hpp"

namespace clove::numbers {

using ByteSink = std::function<void(std::string_view)>;

// Writes the digits and a space, and returns their end. May write over up to 32 bytes.
char* format_number(char* out, std::uint64_t value);

// The ready text of consecutive numbers. The last byte of each entry is its length.
using NumberTable = std::array<std::array<char, 16>, 128>;
NumberTable make_table(std::uint64_t first);

// Writes `count` numbers, at least one. produce(from, to, put) calls put(number) for those of that
// stretch, and may be asked for several at once. The 128 values from `common` up are the quickest.
template <class Produce>
void write_line(const ByteSink& sink, std::size_t count, std::uint64_t common, Produce produce) {
  const std::uint64_t first = common < 1'000'000'000'000 ? common : 0;
  const NumberTable table = make_table(first);
  const auto format = [&](std::size_t from, std::size_t to) {
    std::unique_ptr<char[]> text(new char[(to - from) * 21 + 32]);  // uninitialised: most is unused
    char* out = text.get();
    // `first` and `ready` are copies, so the compiler knows that writing text does not change them.
    produce(from, to, [&out, first, ready = table.data()](std::uint64_t value) {
      if (value - first < std::tuple_size_v<NumberTable>) {
        std::memcpy(out, ready[value - first].data(), ready[0].size());
        out += ready[value - first].back();
      } else {
        out = format_number(out, value);
      }
    });
    if (to == count) out[-1] = '\n';
    return std::pair(std::string_view(text.get(), out), std::move(text));
  };
  const int threads = os::threads_for_list(count);
  os::in_parts(count, threads == 1 ? 4 << 10 : 32 << 10, threads, format,
               [&sink](const auto& part) { sink(part.first); });
}

// The numbers with spaces between and a line end after.
template <class Range = std::initializer_list<std::int64_t>>
std::string line_of(const Range& numbers) {
  return fmt::format("{}\n", fmt::join(numbers, " "));
}

}  // namespace clove::numbers
