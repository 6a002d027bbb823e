// A long list of non-negative numbers, in 32 bits each until one needs 64.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace clove::numbers {

// Memory that is all zeros, for a list that will be filled. Null if there is not enough.
std::shared_ptr<void> map_zeros(std::size_t bytes);

class Numbers {
 public:
  // Takes address space for `promised` numbers; memory is used only as they come. If there is not
  // enough, they are dropped, so that a fault in the input can still be found.
  explicit Numbers(std::size_t promised);

  // `most` is the largest of `values`.
  void append(std::span<const std::int64_t> values, std::int64_t most);

  [[nodiscard]] bool fitted() const { return memory_ != nullptr; }
  [[nodiscard]] std::size_t size() const { return size_; }

  [[nodiscard]] std::uint64_t operator[](std::size_t index) const {
    return wide_ ? as<std::uint64_t>()[index] : as<std::uint32_t>()[index];
  }

  template <class Value = std::uint64_t>
  [[nodiscard]] std::vector<Value> to_vector() const {
    return visit([this](const auto* values) { return std::vector<Value>(values, values + size_); });
  }

  // Calls visitor(const std::uint32_t*) or visitor(const std::uint64_t*).
  template <class Visitor>
  auto visit(Visitor visitor) const {  // NOLINT(*-nodiscard): some visitors give nothing
    return wide_ ? visitor(as<const std::uint64_t>()) : visitor(as<const std::uint32_t>());
  }

 private:
  template <class Value>
  [[nodiscard]] Value* as() const {
    return static_cast<Value*>(memory_.get());
  }
  void widen();

  std::size_t bytes_;
  std::shared_ptr<void> memory_;
  std::size_t size_ = 0;
  bool wide_ = false;
};

}  // namespace clove::numbers
