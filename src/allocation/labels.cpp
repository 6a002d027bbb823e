#include "allocation/labels.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "text/split.hpp"

namespace clove::allocation {
namespace {

// Punctuation separates words too. Those that only join or stress others are left out.
std::vector<std::string> label_words(std::string_view cell) {
  std::string spaced = text::replaced(cell, "\uFF1A", " ");  // a full-width colon
  std::ranges::replace_if(
      spaced, [](unsigned char byte) { return std::ispunct(byte) != 0; }, ' ');
  std::vector<std::string> words = text::words_of(spaced);
  std::erase_if(words, [](auto& word) { return Vocabulary{" of the grand sub "}.has(word); });
  return words;
}

}  // namespace

bool Vocabulary::has(std::string_view cell) const {
  return cell.find(' ') == std::string_view::npos &&
         words.find(fmt::format(" {} ", text::lower_case(cell))) != std::string_view::npos;
}

bool Vocabulary::is_mentioned_in(std::string_view cell) const {
  return has(cell) || std::ranges::any_of(label_words(cell), [this](auto& it) { return has(it); });
}

bool Vocabulary::covers(std::string_view cell) const {
  return is_mentioned_in(cell) &&
         std::ranges::all_of(label_words(cell), [this](auto& word) { return has(word); });
}

}  // namespace clove::allocation
