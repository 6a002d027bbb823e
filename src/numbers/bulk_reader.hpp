// A TokenReader that takes long lists a block at a time, on several cores.
//
// Blocks are taken whole while they hold nothing but what the list needs. The first one that does
// not goes back to the TokenReader with all after it, so errors read the same on every path.
#pragma once

#include <functional>
#include <span>

#include "numbers/numbers.hpp"
#include "numbers/token_reader.hpp"

namespace clove::numbers {

class BulkReader : public TokenReader {
 public:
  struct Tuning {
    std::size_t block_size = 0;  // 0 picks one to suit the list
    int threads = 0;             // likewise
  };

  // Reads any spacing and any encoding that text::decoded() knows.
  explicit BulkReader(text::Stream stream);
  BulkReader(text::Stream stream, Tuning tuning);

  // field.low is not negative.
  template <class Neighbours = AnyNeighbours>
  Numbers list(std::int64_t count, const Field& field) {
    Numbers numbers(static_cast<std::size_t>(count));
    std::int64_t previous = 0;
    take_blocks(numbers, count, field, [&](std::span<const std::int64_t> values) {
      const std::size_t first = numbers.size();
      bool all_fit = first == 0 || Neighbours::fit(first, previous, values[0]);
      for (std::size_t i = 1; i < values.size(); ++i) {
        all_fit &= Neighbours::fit(first + i, values[i - 1], values[i]);
      }
      if (all_fit) previous = values.back();
      return all_fit;
    });
    rest_of_list<Neighbours>(static_cast<std::int64_t>(numbers.size()), count, field, previous,
                             [&](std::int64_t value) {
                               numbers.append({&value, 1}, value);
                             });
    if (!numbers.fitted())
      throw text::Error(fmt::format("not enough memory for {} numbers", count));
    return numbers;
  }

  // Asked about the numbers of each block in turn, just before they are taken.
  using Approval = std::function<bool(std::span<const std::int64_t>)>;

 private:
  void take_blocks(Numbers& numbers, std::int64_t count, const Field& field,
                   const Approval& approve);

  Tuning tuning_;
};

}  // namespace clove::numbers
