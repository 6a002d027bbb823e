#pragma once

#include <map>
#include <memory>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "shape/programs/number.hpp"

namespace clove::shape {

// A collection that may hold a value twice. Copies share their log and remember their place in it,
// so that going back to a copy is cheap.
template <class Value>
class Collection {
 public:
  void put(const Value& value) {
    if constexpr (std::is_same_v<Value, std::string>) {
      if (value.empty() || value.find(' ') != std::string::npos)
        throw std::domain_error("a word in a collection cannot be empty, or hold a space");
    }
    change(value, 1);
  }
  // False if the value is not there.
  bool take(const Value& value) {
    if (count(value) == 0) return false;
    change(value, -1);
    return true;
  }

  [[nodiscard]] Number size() const { return size_; }
  [[nodiscard]] Number count(const Value& value) const {
    return counts().count(value) ? counts().at(value) : 0;
  }
  [[nodiscard]] Value min() const { return some_counts().begin()->first; }
  [[nodiscard]] Value max() const { return some_counts().rbegin()->first; }

 private:
  struct Log {
    std::map<Value, long long> counts;
    std::vector<std::pair<Value, int>> changes;

    void add(const Value& value, int amount) {
      if ((counts[value] += amount) == 0) counts.erase(value);
    }
  };

  void undo_later_changes() const {
    for (; log_->changes.size() > changes_; log_->changes.pop_back())
      log_->add(log_->changes.back().first, -log_->changes.back().second);
  }
  void change(const Value& value, int amount) {
    undo_later_changes();
    log_->changes.emplace_back(value, amount);
    log_->add(value, amount);
    ++changes_;
    size_ += amount;
  }
  const std::map<Value, long long>& counts() const {
    undo_later_changes();
    return log_->counts;
  }
  const std::map<Value, long long>& some_counts() const {
    if (size_ == 0) throw std::domain_error("an empty collection has no min or max");
    return counts();
  }

  std::shared_ptr<Log> log_ = std::make_shared<Log>();
  std::size_t changes_ = 0;
  long long size_ = 0;
};

}  // namespace clove::shape
