#pragma once

#include <memory>
#include <set>
#include <tuple>
#include <vector>

#include "shape/programs/number.hpp"

namespace clove::shape {

// Counts the values that have been seen before. Copies share their log and remember their place in
// it, so that going back to a copy is cheap.
template <class... Values>
class Repeats {
 public:
  void add(const Values&... values) {
    for (; log_->in_order.size() > different_; log_->in_order.pop_back())
      log_->seen.erase(log_->in_order.back());
    const auto [place, is_new] = log_->seen.emplace(values...);
    if (is_new) log_->in_order.push_back(place);
    ++(is_new ? different_ : repeats_);
  }

  [[nodiscard]] Number count() const { return static_cast<long long>(repeats_); }

 private:
  struct Log {
    std::set<std::tuple<Values...>> seen;
    std::vector<typename std::set<std::tuple<Values...>>::iterator> in_order;
  };

  std::shared_ptr<Log> log_ = std::make_shared<Log>();
  std::size_t different_ = 0;
  std::size_t repeats_ = 0;
};

}  // namespace clove::shape
