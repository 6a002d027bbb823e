// The values drawn or read so far. Division by zero and a bad index are ShapeErrors.
#pragma once

#include <unordered_map>
#include <unordered_set>

#include "choice/random.hpp"
#include "shape/syntax/uses.hpp"
#include "shape/walking/bag.hpp"
#include "shape/walking/value_set.hpp"

namespace clove::shape {

class State {
 public:
  struct Slot {
    std::int64_t value = 0;  // of a list, its latest element
    std::int64_t first_index = 1;
    std::int64_t length = 0;  // that it will have
    std::int64_t smallest = 0;
    std::int64_t largest = 0;
    std::vector<std::int64_t> elements;
    std::unordered_map<std::int64_t, std::int64_t> counts;

    [[nodiscard]] std::int64_t count_of(Wide element) const;
  };

  // What outlives a block, and so must be put back before the block is tried again.
  struct Totals {
    std::vector<Exact> sums;
    std::vector<std::size_t> seen;  // how many different values each distinct() has met
    std::vector<Exact> lets;
    std::vector<std::optional<std::int64_t>> latest;    // of each prev() slot
    std::vector<std::optional<std::int64_t>> previous;  // the same, when this turn began
    std::int64_t bag_changes = 0;
  };

  State(const Syntax& syntax, const std::vector<Uses>& uses);

  [[nodiscard]] const Syntax& syntax() const { return syntax_; }
  [[nodiscard]] const Uses& uses(Id variable) const { return uses_[variable]; }
  [[nodiscard]] const Slot& slot(Id variable) const { return slots_[variable]; }
  [[nodiscard]] const Bag& bag(Id variable) const { return bags_.at(variable); }
  [[nodiscard]] const Totals& totals() const { return totals_; }
  void restore(const Totals& totals);

  [[nodiscard]] Exact value_of(const Expression& expression) const;
  [[nodiscard]] bool holds(const Expression& condition) const;
  // Past 64 bits, it is a ShapeError.
  [[nodiscard]] std::int64_t integer_of(const Expression& expression) const;
  // From its least value to its greatest. It may be empty.
  [[nodiscard]] choice::Range range_of(Id variable) const;
  // For a variable that has alternatives.
  [[nodiscard]] ValueSet values_of(Id variable) const;

  // How often a part of a pattern may come. It may be empty too.
  [[nodiscard]] choice::Range counts_of(const Pattern& repeat) const;

  void start_block(const Block& block);
  void start_loop(Id loop);
  void start_turn(Id loop);

  // Gives a variable its value, or a list or word its next one, and adds to the sums that it feeds.
  void set(Id variable, std::int64_t value);
  void assign(const Assignment& assignment);
  // False if a value to take is not there.
  bool change_bag(const BagChange& change);
  void start_list(Id variable, std::int64_t first_index, std::int64_t length);
  void finish_list(Id variable);
  // All of a word that matches a pattern, or the next of a list of them.
  void set_word(Id variable, std::string_view word);

  std::int64_t code_of(std::string_view word) { return words_.code_of(word); }
  [[nodiscard]] std::string word_of(std::int64_t code) const { return words_.word_of(code); }

  // For terms of distinct(): whether the value would repeat one, and the first that has a repeat.
  bool would_repeat(Id variable, std::int64_t value, const std::vector<Id>& terms);
  [[nodiscard]] const Term* broken_term(const std::vector<Id>& terms) const;

  // " when n = 3, k = 0", for a message.
  [[nodiscard]] std::string circumstances(
      std::initializer_list<const Expression*> expressions) const;

  std::vector<std::optional<std::int64_t>> turns_left;  // of each loop under way

 private:
  struct Seen {
    std::unordered_set<std::string> keys;
    std::vector<const std::string*> in_order;

    void keep_first(std::size_t count);
  };

  [[nodiscard]] Exact read(const Expression& leaf) const;
  [[nodiscard]] Exact read_bag(const Expression& leaf) const;
  [[nodiscard]] std::string key_of(const Term& term) const;
  void add_terms(Id variable, bool per_element);
  void remember(Id variable);

  const Syntax& syntax_;
  const std::vector<Uses>& uses_;
  std::vector<Slot> slots_;
  Totals totals_;
  std::vector<Seen> seen_;  // of each sum
  std::map<Id, Bag> bags_;
  WordCodes words_;
};

}  // namespace clove::shape
