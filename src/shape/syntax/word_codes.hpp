#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace clove::shape {

// Gives each word a number, its code, so that all that works for numbers works for words. The code
// of a single letter is its byte.
class WordCodes {
 public:
  using Table = std::map<std::string, std::int64_t, std::less<>>;

  explicit WordCodes(const Table& quoted) : quoted_(quoted) {}

  // Adds the word if it is new. A code holds the word's length too.
  static std::int64_t code_in(Table& codes, std::string_view word, std::size_t skipped = 0);
  static std::int64_t length_of(std::int64_t code) {
    return code < 256 ? code > 0 : code % spacing;
  }

  std::int64_t code_of(std::string_view word);
  [[nodiscard]] std::string word_of(std::int64_t code) const;

 private:
  static constexpr std::int64_t spacing = std::int64_t{1} << 32;

  const Table& quoted_;
  Table others_;
  std::vector<std::string_view> others_in_order_;
};

}  // namespace clove::shape
