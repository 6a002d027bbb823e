// The stock phrases of English statements, and where a sentence has them.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "statement/rules.hpp"

namespace clove::statement {

inline constexpr std::string_view lower_case_letters = "abcdefghijklmnopqrstuvwxyz";
inline constexpr std::string_view upper_case_letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

enum class Meaning {
  nothing,       // its words look like a rule, and are none
  nothing_more,  // nor does the rest of its clause hold one
  unknown,       // a rule that a shorter phrase would misread
  at_most,
  less_than,
  at_least,
  between,
  positive,
  non_negative,
  even,
  odd,
  multiple,
  length,
  letters,
  any_letters,
  bare_letters,
  letter_range,
  keyword,
  distinct,
  permutation,
  trait,
  simple_graph,
  any_case,
  several_answers,
  one_answer,
  tolerance,
  correct_digits
};

struct Phrase {
  // Words as in Item::is, each optional if a ? follows. # is a term, " is something in quotes, and
  // ~ is up to six items of any kind.
  std::string_view pattern;
  Meaning meaning = Meaning::nothing;
  Trait::Kind trait = {};
  std::string_view letters = {};
};

struct Match {
  const Phrase* phrase = nullptr;
  std::vector<std::size_t> items = {};     // all that it took, but not the gaps
  std::vector<const Item*> captured = {};  // by # and "
};

std::span<const Phrase> input_phrases();
std::span<const Phrase> output_phrases();

// From left to right. At each item the first phrase that fits wins, and no item is taken twice.
std::vector<Match> matches_in(const Sentence& sentence, std::span<const Phrase> phrases);

// Words that mark a rule. A sentence in which no phrase accounts for one is a doubt.
bool is_rule_word(const Item& item);

}  // namespace clove::statement
