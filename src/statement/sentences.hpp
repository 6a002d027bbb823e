// A section as sentences of words and formulas.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "statement/formula.hpp"
#include "statement/markup.hpp"

namespace clove::statement {

inline constexpr std::size_t longest_section = 64 << 10;

struct Item {
  enum class Kind { word, sign, quoted, formula };

  Kind kind = Kind::word;
  std::string text = {};    // a word is in lower case, and "doesn't" is "not"
  Chain chain = {};         // of a formula, and of a word such as "two"
  bool is_garbled = false;  // a relation that the grammar could not read

  [[nodiscard]] bool is_relation() const { return !chain.relations.empty(); }
  // `words` is like "contain*|given", where a star stands for any ending.
  [[nodiscard]] bool is(std::string_view words) const;
};

struct Sentence {
  std::vector<Item> items;
  std::string text;        // to show
  bool is_format = false;  // a line of a format block

  [[nodiscard]] bool has(std::string_view words) const;  // as in Item::is
};

struct Prose {
  std::vector<Sentence> sentences;
  std::vector<std::string> raised_powers;  // numbers such as 105 that were read as 10^5
};

// The sections are read together, as one may show what pasting did to all. One that is longer than
// longest_section ends in a sentence that says so, which becomes a doubt.
std::vector<Prose> prose_of(const std::vector<const Blocks*>& sections);

}  // namespace clove::statement
