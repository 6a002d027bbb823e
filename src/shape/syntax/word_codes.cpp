#include "shape/syntax/word_codes.hpp"

namespace clove::shape {

std::int64_t WordCodes::code_in(Table& codes, std::string_view word, std::size_t skipped) {
  if (word.size() <= 1) return word.empty() ? 0 : static_cast<unsigned char>(word[0]);
  const auto number = static_cast<std::int64_t>(skipped + codes.size() + 1);
  return codes.emplace(word, number * spacing + std::ssize(word)).first->second;
}

std::int64_t WordCodes::code_of(std::string_view word) {
  const auto known = quoted_.find(word);
  return known != quoted_.end() ? known->second : code_in(others_, word, quoted_.size());
}

}  // namespace clove::shape
