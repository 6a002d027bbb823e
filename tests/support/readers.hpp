// Reading "count, then a list" by the plain and by the tuned path, for tests and fuzzers.
#pragma once

#include <string>
#include <vector>

#include "numbers/block_scanner.hpp"
#include "numbers/bulk_reader.hpp"
#include "text/encoding.hpp"

namespace clove::test {

// The numbers, or the error.
template <class Reader>
std::string outcome_of(Reader reader) {
  try {
    const auto list =
        reader.list(reader.number({"count", 0, 1'000'000}), {"value", 1, INT64_MAX - 1});
    reader.end_input();
    std::string numbers;
    for (std::size_t i = 0; i < list.size(); ++i) numbers += fmt::format("{} ", list[i]);
    return numbers;
  } catch (const text::FormatError& error) {
    return error.what();
  }
}

inline std::string read_by_tokens(std::string_view input) {
  const text::Stream stream = text::decoded(text::Stream{"", text::source_of(input)});
  return outcome_of(numbers::TokenReader("in", stream.source, numbers::Spacing::any));
}

inline std::string read_by_blocks(std::string_view input, std::size_t block_size, int threads) {
  return outcome_of(numbers::BulkReader({"in", text::source_of(input)}, {block_size, threads}));
}

// All that this processor has.
inline std::vector<os::Instructions> instruction_sets() {
  using enum os::Instructions;
  std::vector sets{portable, avx2, avx512};
  while (sets.back() > os::best_instructions()) sets.pop_back();
  return sets;
}

inline std::pair<numbers::Scan, std::vector<std::int64_t>> scanned(
    std::string_view block, os::Instructions instructions = os::Instructions::portable) {
  const std::string margin(numbers::scan_margin, ' ');
  const std::string padded = fmt::format("{}{} {}", margin, block, margin);
  std::vector<std::int64_t> numbers((block.size() + 1) / 2 + numbers::scan_margin);
  const numbers::Scan scan = numbers::scan_block({padded.data() + margin.size(), block.size() + 1},
                                                 numbers.data(), instructions);
  numbers.resize(scan.count);
  return {scan, numbers};
}

}  // namespace clove::test
