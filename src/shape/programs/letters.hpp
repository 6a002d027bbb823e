#pragma once

#include <string>

#include "shape/programs/lists.hpp"

namespace clove::shape {

inline List<std::string> letters_of(const std::string& word, const Number& first_index) {
  List<std::string> letters(first_index);
  for (const char letter : word) letters.add({letter});
  return letters;
}

}  // namespace clove::shape
