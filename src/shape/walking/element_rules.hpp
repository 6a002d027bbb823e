#pragma once

#include <unordered_map>

#include "choice/random.hpp"
#include "shape/syntax/tree.hpp"

namespace clove::shape {

// What the earlier elements of a list or word leave for the next.
class ElementRules {
 public:
  ElementRules(const Sequence& item, std::int64_t count) : item_(item), left_(count) {}

  [[nodiscard]] const Sequence& item() const { return item_; }
  // The part of `range` that keeps a sorted list sorted. It may be empty.
  [[nodiscard]] choice::Range narrowed(choice::Range range) const;
  // What is wrong with the value, or null.
  [[nodiscard]] const char* fault_of(std::int64_t value) const;
  // The first value not yet taken from `value` up, or else from the bottom of the range.
  std::optional<std::int64_t> next_free(choice::Range range, std::int64_t value);
  void take(std::int64_t value);

 private:
  std::optional<std::int64_t> free_from(std::int64_t value, std::int64_t high);

  const Sequence& item_;
  std::int64_t left_;
  std::optional<std::int64_t> last_;
  std::unordered_map<std::int64_t, std::int64_t> taken_up_to_;
  std::vector<std::int64_t> open_brackets_;
};

}  // namespace clove::shape
