// What a statement says of the fields of its input.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "statement/form.hpp"

namespace clove::statement {

struct Comparison {
  Term left;
  std::string relation;  // <, <=, == or !=
  Term right;
};

// An index goes from `first` to `last`.
struct Count {
  std::size_t index = 0;
  Term first;
  Term last;
};

// Values that a number may have beside those of its range, if it has a range.
struct Values {
  std::size_t field = 0;
  std::vector<Number> values;
};

// A word is made of these characters, or is one of these words.
struct Spelling {
  std::size_t field = 0;
  std::string alphabet = {};
  std::vector<std::string> words = {};
};

// No two items of a list are equal, or no two turns have the same values of these fields.
struct Distinct {
  std::vector<std::size_t> fields;
};

struct Trait {
  enum class Kind {
    // Of a list, or a field of a repeat.
    increasing,
    non_decreasing,
    decreasing,
    non_increasing,
    // Of a word, of a real number, and of an integer beyond 64 bits.
    balanced,
    no_leading_zero,
    decimals,
    exact_decimals,
    digits,
    // Of the edges whose first end is the field.
    tree,
    connected,
    acyclic,
    directed,
    undirected,
    no_loops,
    no_repeats
  };

  std::size_t field = 0;
  Kind kind = Kind::increasing;
  Number amount = 0;  // of decimals or digits
};

struct Rule {
  std::variant<Comparison, Count, Values, Spelling, Distinct, Trait> claim;
  std::string source;  // the statement's words; empty if the rule is only read between the lines
};

// The rules found so far, and which words have been accounted for.
class Reading {
 public:
  Reading(const Form& of, std::span<const Sentence> all);

  [[nodiscard]] const Item& at(Place place) const {
    return sentences[place.sentence].items[place.item];
  }
  [[nodiscard]] bool is_used(Place place) const { return used_[place.sentence][place.item]; }
  void use(Place place) { used_[place.sentence][place.item] = true; }

  // What comes after this is not read, and so is a doubt.
  [[nodiscard]] bool is_full() const { return rules.size() >= 300; }

  // Adds `left relation right` for each way to bind its names, and says whether there is one.
  bool compare(const Term& left, const std::string& relation, const Term& right, Place place,
               const std::string& source);
  // Whether some rule so far gives the field a greatest value, or a least.
  [[nodiscard]] bool is_limited(std::size_t field, bool from_above) const;

  const Form& form;
  std::span<const Sentence> sentences;
  std::vector<Rule> rules;

 private:
  std::vector<std::vector<bool>> used_;
};

// From the counts of mentions, and from formulas.
void read_formulas(Reading& reading);

// The latest field in a term, if it has any.
std::optional<std::size_t> latest_field(const Term& term);

// The first end of each list of pairs, which may be the edges of a graph.
std::vector<std::size_t> edge_lists(const Form& form);

}  // namespace clove::statement
