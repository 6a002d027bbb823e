// Reading "count, then a list" by the plain and by the tuned path, for tests and fuzzers.
#pragma once

#include <fmt/ranges.h>

#include <string>
#include <vector>

#include "numbers/block_scanner.hpp"
#include "numbers/bulk_reader.hpp"

namespace clove::test {

// The numbers that read_list(reader, count, field) gives, or the error.
template <class ReadList>
std::string outcome_of(std::string_view input, ReadList read_list) {
  try {
    numbers::TokenReader reader = numbers::lenient_reader({"in", text::source_of(input)});
    const std::int64_t count = reader.number({"count", 0, 1'000'000});
    const std::vector<std::int64_t> list = read_list(reader, count, {"value", 1, INT64_MAX - 1});
    reader.end_input();
    return fmt::to_string(fmt::join(list, " "));
  } catch (const text::FormatError& error) {
    return error.what();
  }
}

inline std::string read_by_tokens(std::string_view input) {
  return outcome_of(input,
                    [](numbers::TokenReader& reader, std::int64_t count, numbers::Field field) {
                      std::vector<std::int64_t> list;
                      field.count = count;
                      while (++field.index <= count) list.push_back(reader.number(field));
                      return list;
                    });
}

inline std::string read_by_blocks(std::string_view input, std::size_t block_size, int threads) {
  return outcome_of(
      input, [=](numbers::TokenReader& reader, std::int64_t count, numbers::Field field) {
        return read_list(reader, count, field, {}, {block_size, threads}).to_vector<std::int64_t>();
      });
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
