// Reading "count, then a list" by the plain and by the tuned path, for tests and fuzzers.
#pragma once

#include <string>
#include <vector>

#include "text/block_scanner.hpp"
#include "text/bulk_reader.hpp"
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
    for (std::size_t i = 0; i < list.size(); ++i) numbers += text::concat(list[i], ' ');
    return numbers;
  } catch (const text::FormatError& error) {
    return error.what();
  }
}

inline std::string read_by_tokens(std::string_view input) {
  const text::Stream stream = text::decoded(text::Stream{"", text::source_of(input)});
  return outcome_of(text::TokenReader("in", stream.source, text::Spacing::any));
}

inline std::string read_by_blocks(std::string_view input, std::size_t block_size, int threads) {
  return outcome_of(text::BulkReader({"in", text::source_of(input)}, {block_size, threads}));
}

// All that this processor has.
inline std::vector<text::Instructions> instruction_sets() {
  using enum text::Instructions;
  std::vector sets{portable, avx2, avx512};
  while (sets.back() > text::best_instructions()) sets.pop_back();
  return sets;
}

inline std::pair<text::Scan, std::vector<std::int64_t>> scanned(
    std::string_view block, text::Instructions instructions = text::Instructions::portable) {
  const std::string margin(text::scan_margin, ' ');
  const std::string padded = text::concat(margin, block, ' ', margin);
  std::vector<std::int64_t> numbers((block.size() + 1) / 2 + text::scan_margin);
  const text::Scan scan = text::scan_block({padded.data() + margin.size(), block.size() + 1},
                                           numbers.data(), instructions);
  numbers.resize(scan.count);
  return {scan, numbers};
}

}  // namespace clove::test
