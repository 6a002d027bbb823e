#pragma once

#include <algorithm>
#include <map>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "shape/programs/number.hpp"

namespace clove::shape {

template <class Value>
class List {
 public:
  explicit List(const Number& first_index = 1) : first_index_(narrowed(first_index)) {}

  void add(const Value& value) { values_.push_back(value); }

  [[nodiscard]] long long size() const { return static_cast<long long>(values_.size()); }
  [[nodiscard]] Value last() const { return values_.empty() ? Value() : values_.back(); }
  [[nodiscard]] bool is_sorted() const { return std::is_sorted(values_.begin(), values_.end()); }
  [[nodiscard]] bool is_distinct() const { return counts().size() == values_.size(); }

  const Value& operator[](const Number& index) const {
    return values_.at(static_cast<std::size_t>(narrowed(index)) -
                      static_cast<std::size_t>(first_index_));
  }
  [[nodiscard]] Number count(const Value& value) const {
    return counts().count(value) ? counts().at(value) : 0;
  }
  [[nodiscard]] Value min() const { return some_counts().begin()->first; }
  [[nodiscard]] Value max() const { return some_counts().rbegin()->first; }

 private:
  const std::map<Value, long long>& counts() const {
    for (; counted_ < values_.size(); ++counted_) ++counts_[values_[counted_]];
    return counts_;
  }
  const std::map<Value, long long>& some_counts() const {
    if (values_.empty()) throw std::domain_error("an empty list has no min or max");
    return counts();
  }

  long long first_index_;
  std::vector<Value> values_;
  mutable std::map<Value, long long> counts_;
  mutable std::size_t counted_ = 0;
};

}  // namespace clove::shape
