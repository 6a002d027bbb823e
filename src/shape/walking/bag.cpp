#include "shape/walking/bag.hpp"

namespace clove::shape {

std::int64_t Bag::count_of(Wide value) const {
  const auto narrow = static_cast<std::int64_t>(value);
  if (narrow != value || (holds_words_ && !choice_of_word_.contains(narrow))) return 0;
  const auto found = counts_.find(choice_of(narrow));
  return found == counts_.end() ? 0 : found->second;
}

void Bag::change(std::int64_t value, int amount, std::int64_t time) {
  const bool is_new_word =
      holds_words_ && choice_of_word_.emplace(value, std::ssize(words_)).second;
  if (is_new_word) words_.push_back(value);
  history_.push_back({time, choice_of(value), amount, is_new_word});
  add(history_.back().choice, amount);
}

void Bag::undo_from(std::int64_t time) {
  for (; !history_.empty() && history_.back().time >= time; history_.pop_back()) {
    add(history_.back().choice, -history_.back().amount);
    if (!history_.back().is_new_word) continue;
    choice_of_word_.erase(words_.back());
    words_.pop_back();
  }
}

void Bag::add(std::int64_t choice, int amount) {
  size_ += amount;
  if ((counts_[choice] += amount) == 0) counts_.erase(choice);
}

}  // namespace clove::shape
