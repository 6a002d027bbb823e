#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace clove::shape {

// `brackets` has each opening bracket just before its closing one.
inline bool is_balanced(const std::string& word, std::string_view brackets) {
  std::vector<std::size_t> open;
  for (const char letter : word) {
    const std::size_t bracket = brackets.find(letter);
    if (bracket % 2 == 0) {
      open.push_back(bracket);
    } else if (!open.empty() && open.back() + 1 == bracket) {
      open.pop_back();
    } else {
      return false;
    }
  }
  return open.empty();
}

}  // namespace clove::shape
