// Reading a long list a block at a time, on several cores.
//
// Blocks are taken whole while they hold nothing but what the list needs. The first one that does
// not goes back to the TokenReader with all after it, so errors read the same on every path.
#pragma once

#include <functional>
#include <span>
#include <string>

#include "numbers/numbers.hpp"
#include "numbers/token_reader.hpp"

namespace clove::numbers {

// Reads any spacing, and any encoding that text::decoded() knows.
TokenReader lenient_reader(text::Stream stream);

// What each number of a list must satisfy beside the one before it. Indexes count from 0.
struct NeighbourRule {
  // Whether it holds all along a stretch of the list, which starts at the index `first`.
  bool (*holds)(std::size_t first, std::span<const std::int64_t> stretch) = nullptr;
  std::string (*complaint)(std::size_t index, std::int64_t previous, std::int64_t value) = nullptr;
};

// For tests. A 0 leaves the choice to the reader.
struct Tuning {
  std::size_t block_size = 0;
  int threads = 0;
};

// Is given each stretch of a list in turn, on any thread, with the largest number in it.
using Consumer = std::function<void(std::span<const std::int64_t> stretch, std::int64_t most)>;

// Hands on only good numbers, but may do so before it finds a bad one. field.low is not negative.
void stream_list(TokenReader& reader, std::int64_t count, Field field, const Consumer& consume,
                 NeighbourRule rule = {}, Tuning tuning = {});

// The same, but keeps the list.
Numbers read_list(TokenReader& reader, std::int64_t count, Field field, NeighbourRule rule = {},
                  Tuning tuning = {});

}  // namespace clove::numbers
