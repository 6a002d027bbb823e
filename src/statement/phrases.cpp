#include "statement/phrases.hpp"

#include <algorithm>
#include <array>

namespace clove::statement {
namespace {

// A namespace of its own keeps these short names from the rest of the room.
namespace table {

using enum Meaning;
using Kind = Trait::Kind;

// clang-format off
constexpr auto of_input = std::to_array<Phrase>({
    {"not necessarily|guaranteed|bounded|limited|use", nothing_more},
    {"not have|need to", nothing_more},
    {"can|possible be|to shown|show|prove*", nothing_more},
    {"may|can|might|could not? be? not? same|equal|coincide|repeat*|disconnected", nothing},
    {"no additional|further|other constraint*|restriction*", nothing_more},
    {"no|without any? space*|quot*|separator*|delimiter*", nothing},
    {"without a|the space*|quot*", nothing},
    {"no|without|not ~ leading zero*", trait, Kind::no_leading_zero},
    {"number of distinct|different", nothing},
    {"identified|numbered|label* ~ distinct|unique", nothing},
    {"additional? constraint* on the? input", nothing},
    {"first # ~ letters", unknown},
    {"permutation of #", unknown},

    {"exactly # digits|decimal* ~ after|places", trait, Kind::exact_decimals},
    {"most|than|to # digits|decimal* ~ after|places", trait, Kind::decimals},
    {"at|no|not most|more than? # digits|decimal*|characters ~ after|places", trait, Kind::decimals},

    {"no|not|without ~ loop*|selfloop* ~ no? multiple|parallel|multiedge*|duplicate*|repeated", simple_graph},
    {"no|not|without ~ multiple|parallel|multiedge*|duplicate*|repeated ~ no? loop*|selfloop*", simple_graph},
    {"simple ~ graph", simple_graph},
    {"graph is simple", simple_graph},
    {"no|not|without ~ loop*|selfloop*", trait, Kind::no_loops},
    {"no|not|never ~ to|with itself", trait, Kind::no_loops},
    {"no|not|without ~ multiple|parallel|duplicate*|repeated edges|arcs|roads", trait, Kind::no_repeats},
    {"no|not|without ~ multiedge*", trait, Kind::no_repeats},
    {"at|no|not be? most|more than? one ~ edge|road|arc|between", trait, Kind::no_repeats},
    {"tree|trees", trait, Kind::tree},
    {"is|be|are connected ,|.|and|;", trait, Kind::connected},
    {"connected ,? simple|undirected|weighted? undirected|weighted? graph", trait, Kind::connected},
    {"reach*|get|path|travel ~ any|every|each ~ any|every|each other?", trait, Kind::connected},
    {"acyclic", trait, Kind::acyclic},
    {"undirected|bidirectional*", trait, Kind::undirected},
    {"directed", trait, Kind::directed},

    {"not ~ exceed*|surpass* than? #", at_most},
    {"at most #", at_most},
    {"up to #", at_most},
    {"no|not be? more|greater|larger|longer|bigger|higher than|then #", at_most},
    {"less|smaller than? or equal to? #", at_most},
    {"at least #", at_least},
    {"no|not be? less|fewer|smaller|shorter than #", at_least},
    {"less|smaller than #", less_than},
    {"between # and #", between},
    {"from # to #", between},
    {"positive", positive},
    {"nonnegative", non_negative},
    {"# is|will always|be? an? even", even},
    {"# is|will always|be? an? odd", odd},
    {"even positive? integer|number #", even},
    {"odd positive? integer|number #", odd},
    {"# is divisible by #", multiple},
    {"# is a multiple of #", multiple},

    {"length|size is|of|equals? equal? to? exactly? #", length},
    {"exactly? # lowercase|uppercase|small|capital? latin|english? characters|letters|symbols|digits", length},
    {"lowercase|small|lower", letters, {}, lower_case_letters},
    {"uppercase|capital|large|upper", letters, {}, upper_case_letters},
    {"english|latin letter*", any_letters},
    {"characters|symbols|letters|digits|either # ,? and|or #", bare_letters},
    {"consist* only? of only? # ,? and|or #", bare_letters},
    {"digit|digits", letters, {}, "0123456789"},
    {"binary", letters, {}, "01"},
    {"zeros|zeroes and|or ones", letters, {}, "01"},
    {"\" to|-|—|... \"", letter_range},
    {"between \" and \"", letter_range},
    {"\"", keyword},
    {"regular|correct|balanced bracket*|parenthes*", trait, Kind::balanced},

    {"pairwise? distinct|different|unique", distinct},
    {"no two ~ same|equal|coincide|identical", distinct},
    {"at|no|not most|more than? once", distinct},
    {"permutation*", permutation},
    {"sorted? in? strictly? -? increasing", trait, Kind::increasing},
    {"sorted? in? strictly? -? decreasing", trait, Kind::decreasing},
    {"sorted? in? nondecreasing|ascending|nondescending", trait, Kind::non_decreasing},
    {"sorted? in? nonincreasing|descending", trait, Kind::non_increasing},
    {"exactly # space*|line*", nothing},
    {"exactly # ~ integer*|numbers", nothing},
    {"sorted list|array|sequence", trait, Kind::non_decreasing},
});

constexpr auto of_output = std::to_array<Phrase>({
    {"any|arbitrary|either letter? case|register", any_case},
    {"case -? insensitive*", any_case},
    {"upper*|lower* ~ or lower*|upper*", any_case},
    {"absolute|relative ~ error|precision|accuracy|difference", tolerance},
    {"error|precision|accuracy|differ*", tolerance},
    {"least|than|to # ~ digits|decimal* ~ after|places", correct_digits},
    {"lexicographical*|smallest|unique", one_answer},
    {"any of|one? them|one|such|valid|correct|possible|answer|solution|suitable|optimal|.", several_answers},
    {"print|output any", several_answers},
    {"any ~ accepted", several_answers},
    {"after|by ~ any order", nothing},
    {"any|arbitrary order", several_answers},
    {"multiple|several|many ~ answers|solutions", several_answers},
});
// clang-format on

}  // namespace table

constexpr std::size_t longest_gap = 6;

class PhraseMatcher {
 public:
  explicit PhraseMatcher(std::span<const Item> items) : items_(items), is_taken_(items.size()) {}

  std::vector<Match> all(std::span<const Phrase> phrases) {
    std::vector<Match> matches;
    for (std::size_t at = 0; at < items_.size(); ++at) {
      for (const Phrase& phrase : phrases) {
        Match match{&phrase};
        if (is_taken_[at] || !fits(phrase.pattern, at, match)) continue;
        // "n lowercase letters" gives a length, and an alphabet as well.
        for (const std::size_t item : match.items)
          is_taken_[item] = phrase.meaning != Meaning::length || &items_[item] <= match.captured[0];
        matches.push_back(std::move(match));
      }
    }
    return matches;
  }

 private:
  bool fits(std::string_view pattern, std::size_t at, Match& match) const {
    if (pattern.empty()) return true;
    std::string_view word = pattern.substr(0, pattern.find(' '));
    const std::string_view rest = pattern.substr(std::min(word.size() + 1, pattern.size()));
    if (word == "~") {
      for (std::size_t gap = 0; gap <= longest_gap; ++gap) {
        if (fits(rest, at + gap, match)) return true;
      }
      return false;
    }
    const bool is_optional = word.ends_with('?');
    word.remove_suffix(is_optional ? 1 : 0);
    if (at < items_.size() && !is_taken_[at] && is_like(items_[at], word) &&
        fits(rest, at + 1, match)) {
      match.items.insert(match.items.begin(), at);
      if (word == "#" || word == "\"") match.captured.insert(match.captured.begin(), &items_[at]);
      return true;
    }
    return is_optional && fits(rest, at, match);
  }

  static bool is_like(const Item& item, std::string_view word) {
    if (word == "#") return !item.chain.lists.empty() && !item.is_relation();
    return word == "\"" ? item.kind == Item::Kind::quoted : item.is(word);
  }

  std::span<const Item> items_;
  std::vector<bool> is_taken_;
};

}  // namespace

std::span<const Phrase> input_phrases() { return table::of_input; }
std::span<const Phrase> output_phrases() { return table::of_output; }

std::vector<Match> matches_in(const Sentence& sentence, std::span<const Phrase> phrases) {
  return PhraseMatcher(sentence.items).all(phrases);
}

bool is_rule_word(const Item& item) {
  return item.is(
      "no|not|none|never|always|must|least|most|exactly|exceed*|distinct|different|unique|sorted|"
      "increasing|decreasing|ascending|descending|nondecreasing|nonincreasing|permutation*|"
      "even|odd|prime|divisible|valid|correct|convex|coincide*|palindrom*|nonzero|"
      "nondegenerate|reachable|acyclic|tree|chronological|clockwise|counterclockwise|random*|"
      "leading|picture|constraint*|гарантируется|различн*");
}

}  // namespace clove::statement
