// What a collection holds, or a list that values are picked `from`.
//
// A number is its own choice, so that a pick keeps its value while the shrinker deletes other
// lines. A word's choice is its place in the order in which the words first came.
#pragma once

#include <map>
#include <unordered_map>
#include <vector>

#include "choice/random.hpp"
#include "shape/programs/wide.hpp"

namespace clove::shape {

// Its values are numbers, or codes of words.
class Bag {
 public:
  struct Change {
    std::int64_t time;  // in changes to any bag
    std::int64_t choice;
    int amount;
    bool is_new_word;
  };

  explicit Bag(bool holds_words) : holds_words_(holds_words) {}

  [[nodiscard]] std::int64_t size() const { return size_; }
  [[nodiscard]] std::int64_t count_of(Wide value) const;
  // How often it holds each choice, never 0.
  [[nodiscard]] const std::map<std::int64_t, std::int64_t>& counts() const { return counts_; }
  // From the least choice to the greatest. The bag is not empty.
  [[nodiscard]] choice::Range range() const {
    return {counts_.begin()->first, counts_.rbegin()->first};
  }
  [[nodiscard]] const std::vector<Change>& history() const { return history_; }

  // For a value that it holds.
  [[nodiscard]] std::int64_t choice_of(std::int64_t value) const {
    return holds_words_ ? choice_of_word_.at(value) : value;
  }
  [[nodiscard]] std::int64_t value_of(std::int64_t choice) const {
    return holds_words_ ? words_[static_cast<std::size_t>(choice)] : choice;
  }

  void clear() { *this = Bag(holds_words_); }
  // Puts a value in with an amount of 1, or takes out one that it holds with -1.
  void change(std::int64_t value, int amount, std::int64_t time);
  void undo_from(std::int64_t time);

 private:
  void add(std::int64_t choice, int amount);

  bool holds_words_;
  std::int64_t size_ = 0;
  std::map<std::int64_t, std::int64_t> counts_;
  std::vector<Change> history_;
  std::vector<std::int64_t> words_;
  std::unordered_map<std::int64_t, std::int64_t> choice_of_word_;
};

}  // namespace clove::shape
