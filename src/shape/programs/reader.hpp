#pragma once

#include <algorithm>
#include <charconv>
#include <string>
#include <string_view>
#include <utility>

#include "shape/programs/number.hpp"

namespace clove::shape {

struct Invalid {
  std::size_t offset;
  std::string reason;
};

// Reads strictly: single spaces, an LF after every line, and no "+" or leading zero.
class Reader {
 public:
  explicit Reader(std::string_view text) : text_(text) {}

  [[noreturn]] void fail(const std::string& reason) const { throw Invalid{offset_, reason}; }
  void require(bool holds, const char* reason) const {
    if (!holds) fail(reason);
  }

  [[nodiscard]] bool at_end() const { return offset_ == text_.size(); }
  [[nodiscard]] bool at_line_end() const { return at_end() || text_[offset_] == '\n'; }
  [[nodiscard]] bool starts_with(std::string_view word) const { return up_to(" \n") == word; }

  // The text from here to the first of `stops`. It stays unread.
  [[nodiscard]] std::string_view up_to(std::string_view stops) const {
    return text_.substr(offset_, text_.find_first_of(stops, offset_) - offset_);
  }
  std::string_view take(std::size_t size) {
    offset_ += size;
    return text_.substr(offset_ - size, size);
  }

  // Passes the space that comes before each value but the first of a line.
  void start_value(const std::string& name) {
    const bool is_first = offset_ == 0 || text_[offset_ - 1] == '\n';
    if (!is_first && text_.substr(offset_, 1) == " ") ++offset_;
    if (at_line_end()) fail(name + " is missing");
  }

  std::string_view token(const std::string& name) {
    start_value(name);
    if (text_[offset_] == ' ') fail("there is a space too many before " + name);
    return take(up_to(" \n").size());
  }

  void word(const std::string& expected) {
    if (token('"' + expected + '"') != expected) fail("expected \"" + expected + '"');
  }

  Number integer(const std::string& name, const Number& low, const Number& high) {
    const std::string_view digits = token(name);
    long long value = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), value);
    if (std::to_string(value) == digits && low <= value && value <= high) return value;
    fail(name + " must be an integer from " + std::to_string(narrowed(low)) + " to " +
         std::to_string(narrowed(high)));
  }

  void end_line() {
    require(!at_end() && at_line_end(), "expected the end of the line");
    ++offset_;
  }

 private:
  std::string_view text_;
  std::size_t offset_ = 0;
};

}  // namespace clove::shape
