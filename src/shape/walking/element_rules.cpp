#include "shape/walking/element_rules.hpp"

#include <algorithm>

namespace clove::shape {

choice::Range ElementRules::narrowed(choice::Range range) const {
  return {item_.sorted && last_ ? std::max(range.low, *last_) : range.low, range.high};
}

const char* ElementRules::fault_of(std::int64_t value) const {
  if (item_.sorted && last_ && value < *last_)
    return "is less than the one before it, but they must be sorted";
  if (item_.distinct && taken_up_to_.contains(value))
    return "is a repeat, but they must be distinct";
  if (!item_.balanced) return nullptr;
  // In the alphabet, each opening bracket comes just before its closing one.
  if (value % 2 == 0)
    return std::ssize(open_brackets_) + 2 > left_ ? "opens a bracket that there is no room to close"
                                                  : nullptr;
  if (open_brackets_.empty()) return "closes a bracket that is not open";
  return open_brackets_.back() + 1 != value ? "closes another kind of bracket" : nullptr;
}

std::optional<std::int64_t> ElementRules::next_free(choice::Range range, std::int64_t value) {
  const std::optional<std::int64_t> above = free_from(value, range.high);
  return above ? above : free_from(range.low, range.high);
}

std::optional<std::int64_t> ElementRules::free_from(std::int64_t value, std::int64_t high) {
  for (auto run = taken_up_to_.find(value); run != taken_up_to_.end();
       run = taken_up_to_.find(value)) {
    if (run->second >= high) return std::nullopt;
    value = run->second + 1;
    // Joining runs keeps a list of equal suggestions from taking quadratic time.
    if (const auto next = taken_up_to_.find(value); next != taken_up_to_.end()) {
      run->second = next->second;
      if (run->second >= high) return std::nullopt;
      value = run->second + 1;
    }
  }
  return value;
}

void ElementRules::take(std::int64_t value) {
  last_ = value;
  --left_;
  if (item_.distinct) taken_up_to_[value] = value;
  if (item_.balanced && value % 2 == 0) open_brackets_.push_back(value);
  if (item_.balanced && value % 2 == 1) open_brackets_.pop_back();
}

}  // namespace clove::shape
