#include "shape/syntax/word_codes.hpp"

#include <algorithm>

namespace clove::shape {

std::int64_t WordCodes::code_in(Table& codes, std::string_view word, std::size_t skipped) {
  if (word.size() <= 1) return word.empty() ? 0 : static_cast<unsigned char>(word[0]);
  const auto number = static_cast<std::int64_t>(skipped + codes.size() + 1);
  return codes.emplace(word, number * spacing + std::ssize(word)).first->second;
}

std::int64_t WordCodes::code_of(std::string_view word) {
  const auto known = quoted_.find(word);
  if (known != quoted_.end()) return known->second;
  const std::int64_t code = code_in(others_, word, quoted_.size());
  if (others_.size() > others_in_order_.size())
    others_in_order_.emplace_back(others_.find(word)->first);
  return code;
}

std::string WordCodes::word_of(std::int64_t code) const {
  if (code < spacing) return code == 0 ? "" : std::string{static_cast<char>(code)};
  const auto number = static_cast<std::size_t>(code / spacing);
  if (number > quoted_.size()) return std::string(others_in_order_[number - quoted_.size() - 1]);
  return std::ranges::find(quoted_, code, &Table::value_type::second)->first;
}

}  // namespace clove::shape
