#pragma once

#include <string>

#include "shape/programs/reader.hpp"

namespace clove::shape {

inline std::string read_word(Reader& in, const std::string& name, std::string_view alphabet,
                             const Number& shortest, const Number& longest) {
  const bool is_empty = shortest <= 0 && (longest <= 0 || in.at_line_end());
  const bool is_line = alphabet.find(' ') != std::string::npos;
  std::string word(is_line ? in.take(in.up_to("\n").size()) : is_empty ? "" : in.token(name));
  if (word.find_first_not_of(alphabet) != std::string::npos) in.fail(name + " has a wrong letter");
  const Number length = static_cast<long long>(word.size());
  if (length < shortest || length > longest) in.fail(name + " has a wrong length");
  return word;
}

}  // namespace clove::shape
