#include "statement/doubts.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "statement/phrases.hpp"

namespace clove::statement {
namespace {

// With these alone, a promise says no more than its formulas do.
bool is_filler(const Item& item) {
  return item.kind != Item::Kind::word ||
         item.is(
             "it|it's|is|are|be|also|that|the|a|an|all|of|in|for|each|every|any|and|or|if|given|"
             "input*|"
             "value*|number*|integer*|guarantee*|following|condition*|hold*|satisf*|data|test*|"
             "case*|these|this|here|note|additionally|type|query|queries");
}

// Whether a clause of a promise has words of its own, and nothing in it was read.
bool has_unread_clause(const Reading& reading, Place start) {
  const std::vector<Item>& items = reading.sentences[start.sentence].items;
  bool has_words = false;
  bool is_read = false;
  for (Place place = start; place.item < items.size(); ++place.item) {
    has_words |= !is_filler(items[place.item]);
    is_read |= reading.is_used(place);
    const bool ends_clause = items[place.item].is("and|;|but") || place.item + 1 == items.size();
    if (ends_clause && has_words && !is_read) return true;
    if (ends_clause) has_words = is_read = false;
  }
  return false;
}

}  // namespace

std::vector<std::string> unread_rules(const Reading& reading, std::size_t first_constraint) {
  std::vector<std::string> unread;
  for (std::size_t index = 0; index < reading.sentences.size(); ++index) {
    const Sentence& sentence = reading.sentences[index];
    bool is_doubtful = index >= first_constraint && has_unread_clause(reading, {index, 0});
    bool is_describing = false;
    std::vector<std::string> formulas;
    for (Place place{index, 0}; place.item < sentence.items.size(); ++place.item) {
      const Item& item = reading.at(place);
      is_describing |= item.is("—|denot*|represent*|if|otherwise|mean*");
      is_describing &= !item.is(";|(");
      if (reading.is_used(place)) continue;
      if (item.is_relation()) formulas.push_back(item.text);
      // What a value means may be told in any words, as in "n, the size of the tree".
      const bool is_mere_noun =
          is_describing && item.is("tree|permutation*|picture|most|least|no|not|different");
      is_doubtful |= (item.is_garbled && !(is_describing && item.text == "=")) ||
                     (is_rule_word(item) && !is_mere_noun) ||
                     (item.is("guarantee*|assume*|ensure*") && has_unread_clause(reading, place));
    }
    if (is_doubtful) formulas = {sentence.text};
    unread.insert(unread.end(), formulas.begin(), formulas.end());
  }
  for (std::size_t id = 0; id < reading.form.fields.size(); ++id) {
    const Field& field = reading.form.fields[id];
    const bool has_lines =
        field.mention && field.mention->lines && !field.mention->lines->is_number();
    if (has_lines && !reading.form.starts_repeat(id))
      unread.push_back(fmt::format("{} lines with {}", spelled(*field.mention->lines), field.name));
  }
  return unread;
}

bool is_english(std::span<const Sentence> sentences) {
  std::size_t words = 0;
  std::size_t common = 0;
  for (const Sentence& sentence : sentences) {
    for (const Item& item : sentence.items) {
      words += item.kind == Item::Kind::word ? 1 : 0;
      common += item.is("the|of|and|is|are|line*|contain*|integer*") ? 1U : 0U;
    }
  }
  return words <= 20 * common;
}

}  // namespace clove::statement
