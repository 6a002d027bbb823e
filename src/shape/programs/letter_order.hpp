#pragma once

#include <algorithm>
#include <string>
#include <string_view>

namespace clove::shape {

inline bool is_in_order(const std::string& word, std::string_view alphabet) {
  return std::is_sorted(word.begin(), word.end(),
                        [alphabet](char a, char b) { return alphabet.find(a) < alphabet.find(b); });
}

}  // namespace clove::shape
