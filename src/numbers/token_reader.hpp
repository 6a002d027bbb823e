// Reads an input token by token, and words every complaint about one.
#pragma once

#include <algorithm>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "text/stream.hpp"

namespace clove::numbers {

enum class Spacing {
  exact,  // single spaces, LF after every line, numbers without "+" or leading zeros
  any,    // whatever an editor or a pasted sample brings
};

// A value that an input must hold next.
struct Field {
  std::string_view name;
  std::int64_t low = 0;
  std::int64_t high = 0;
  std::int64_t index = 0;  // from 1, for an element of a list
  std::int64_t count = 0;

  [[nodiscard]] std::string label() const {
    return index == 0 ? std::string(name) : fmt::format("{} {} of {}", name, index, count);
  }
};

class TokenReader {
 public:
  static constexpr std::size_t max_number_size = std::size_t{1} << 20;

  TokenReader(std::string name, text::ByteSource source, Spacing spacing, text::Position start = {})
      : name_(std::move(name)), source_(std::move(source)), spacing_(spacing), position_(start) {}

  std::int64_t number(const Field& field) {
    const std::string_view token = word(field, "an integer", max_number_size);
    const bool has_plus = token[0] == '+';
    const std::string_view digits = token.substr(has_plus || token[0] == '-' ? 1 : 0);
    if (digits.empty() || !std::all_of(digits.begin(), digits.end(), text::is_digit)) {
      fail_token(field, fmt::format("expected an integer, found {}", describe(token)));
    }
    if (spacing_ == Spacing::exact && (has_plus || (digits[0] == '0' && token.size() > 1))) {
      fail_token(field, fmt::format(R"(expected no "+" or leading zero, found {})",
                                    text::in_quotes(token)));
    }
    std::int64_t value = 0;
    const auto parsed =
        std::from_chars(token.data() + has_plus, token.data() + token.size(), value);
    if (parsed.ec != std::errc() || value < field.low || value > field.high ||
        token.size() > max_number_size) {
      fail_token(field, fmt::format("expected {} to {}, found {}", field.low, field.high,
                                    text::shortened(token, 40)));
    }
    return value;
  }

  // The next token, valid until the next call. Reading stops a little past `max_size` bytes.
  std::string_view word(const Field& field, std::string_view expected, std::size_t max_size) {
    if (spacing_ == Spacing::any) {
      skip_spaces(/*stop_at_line_end=*/keeps_lines_ && mid_line_);
    } else if (mid_line_) {
      if (ahead(1) != " ")
        fail_here(fmt::format("{}: expected a space and {}", field.label(), expected));
      advance(1);
    }
    const std::size_t size = token_size(max_size);
    if (size == 0) fail_here(fmt::format("{}: expected {}", field.label(), expected));
    token_start_ = position_;
    mid_line_ = true;
    const std::string_view token = ahead(size);
    advance(size);
    return token;
  }

  // Whether the line has more tokens. Even with Spacing::any, this respects line ends.
  bool more_on_line() {
    if (spacing_ == Spacing::any) skip_spaces(/*stop_at_line_end=*/mid_line_);
    return token_size(1, spacing_ == Spacing::exact && ahead(1) == " " ? 1 : 0) > 0;
  }

  // Whether the line that starts here has `word` as its first token.
  bool line_starts_with(std::string_view word) {
    if (spacing_ == Spacing::any) skip_spaces();
    return token_size(word.size()) == word.size() && ahead(word.size()) == word;
  }

  bool at_end() {
    if (spacing_ == Spacing::any) skip_spaces();
    return ahead(1).empty();
  }

  // For a token that may hold spaces: passes what parts it from the last one, and shows the rest of
  // its line, of which take() then takes some.
  std::string_view rest_of_line(std::size_t max_size) {
    if (mid_line_) {
      if (line_size(2) < 2) return {};
      if (spacing_ == Spacing::exact && ahead(1) != " ") fail_here("expected a space");
      advance(space_size(0));
    } else if (position_.column > 1) {  // Spacing::any has left the end of the last line unread
      skip_spaces(/*stop_at_line_end=*/true);
      if (line_size(1) == 0) advance(ahead(2) == "\r\n" ? 2 : ahead(1).size());
    }
    return ahead(line_size(max_size));
  }
  void take(std::size_t size) {
    token_start_ = position_;
    mid_line_ = true;
    advance(size);
  }

  // A place to come back to, for trying another reading. From the first on, all bytes are kept.
  struct Mark {
    std::size_t offset = 0;
    text::Position position;
    text::Position token_start;
    bool mid_line = false;
    bool after_return = false;
  };
  Mark mark() {
    keeps_bytes_ = true;
    return {offset_, position_, token_start_, mid_line_, after_return_};
  }
  void rewind(const Mark& mark) {
    offset_ = mark.offset;
    position_ = mark.position;
    token_start_ = mark.token_start;
    mid_line_ = mark.mid_line;
    after_return_ = mark.after_return;
  }

  // Makes Spacing::any respect line ends, or no longer. Gives the last setting.
  bool keep_lines(bool keeps) { return std::exchange(keeps_lines_, keeps); }

  void end_line() {
    if (spacing_ == Spacing::exact) {
      if (ahead(1) != "\n") fail_here("expected the end of the line");
      advance(1);
    } else if (keeps_lines_ && mid_line_ && more_on_line()) {
      fail_here("expected the end of the line");
    }
    mid_line_ = false;
  }

  void end_input() {
    if (spacing_ == Spacing::any) skip_spaces();
    if (!ahead(1).empty()) fail_here("expected the end of the input");
  }

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] Spacing spacing() const { return spacing_; }
  [[nodiscard]] text::Position position() const { return position_; }
  [[nodiscard]] text::Position last_token() const { return token_start_; }

  [[noreturn]] void fail(text::Position at, std::string_view message) const {
    throw text::FormatError(name_, at, message);
  }
  [[noreturn]] void fail_token(const Field& field, std::string_view message) const {
    fail(token_start_, fmt::format("{}: {}", field.label(), message));
  }

  [[noreturn]] void fail_here(std::string_view expectation) {
    fail(position_, fmt::format("{}, found {}", expectation, describe_next()));
  }

  // Lends the unread bytes to a faster reader, which moves the position past what it takes and
  // returns what it has fetched and left.
  template <class Borrower>
  void lend(Borrower borrower) {
    window_ = borrower(std::string_view(window_).substr(offset_), source_, position_);
    offset_ = 0;
  }

 private:
  // The next `size` bytes, or fewer at the end.
  std::string_view ahead(std::size_t size) {
    while (window_.size() - offset_ < size && source_) {
      constexpr std::size_t step = 4096;
      if (!keeps_bytes_) window_.erase(0, std::exchange(offset_, 0));
      const std::size_t old_size = window_.size();
      window_.resize(old_size + step);
      window_.resize(old_size + source_(window_.data() + old_size, step));
      if (window_.size() == old_size) source_ = nullptr;  // a terminal says so only once
    }
    return std::string_view(window_).substr(offset_, size);
  }

  void advance(std::size_t size) {
    for (const char byte : std::string_view(window_).substr(offset_, size)) {
      if (byte == '\r' || (byte == '\n' && !after_return_)) {
        position_ = {position_.line + 1, 1};
      } else if (byte != '\n' && (byte & 0xC0) != 0x80) {
        ++position_.column;
      }
      after_return_ = byte == '\r';
    }
    offset_ += size;
  }

  // The size of the space that starts `skip` bytes ahead, or 0.
  std::size_t space_size(std::size_t skip) {
    const std::string_view bytes = ahead(skip + 1);
    if (bytes.size() <= skip) return 0;
    if ((bytes[skip] & 0x80) == 0) return text::is_space(bytes[skip]) ? 1 : 0;
    const auto [code, size] = text::first_character(ahead(skip + 3).substr(skip));
    return text::is_wide_space(code) ? size : 0;
  }

  void skip_spaces(bool stop_at_line_end = false) {
    while (const std::size_t size = space_size(0)) {
      if (stop_at_line_end && (ahead(1) == "\n" || ahead(1) == "\r")) return;
      advance(size);
    }
  }

  std::size_t token_size(std::size_t max_size, std::size_t skip = 0) {
    std::size_t end = skip;
    while (end - skip <= max_size && ahead(end + 1).size() > end && space_size(end) == 0) {
      ++end;
    }
    return end - skip;
  }

  std::size_t line_size(std::size_t max_size) {
    std::size_t size = 0;
    while (size < max_size && ahead(size + 1).size() > size && window_[offset_ + size] != '\n' &&
           window_[offset_ + size] != '\r') {
      ++size;
    }
    return size;
  }

  static std::string describe(std::string_view token) {
    if (token.substr(0, 3) == "\xEF\xBB\xBF") return "a byte order mark";
    if (token.substr(0, 2) == "\xFF\xFE" || token.substr(0, 2) == "\xFE\xFF") return "UTF-16 text";
    if (token.find('\0') != std::string_view::npos)
      return "a zero byte, as in UTF-16 without its byte order mark; save the file as UTF-8";
    return text::in_quotes(token);
  }

  std::string describe_next() {
    if (ahead(1).empty()) return "the end of the input";
    if (space_size(0) > 1) return "a no-break or wide space";
    switch (ahead(1)[0]) {
      case ' ': {
        const std::string token(ahead(1 + token_size(64, 1)).substr(1));
        return token.empty() || !mid_line_ ? "a space"
                                           : fmt::format("a space and {}", text::in_quotes(token));
      }
      case '\t':
        return "a tab";
      case '\r':
        return "a carriage return (a Windows or old Mac line ending)";
      case '\n':
        return mid_line_ ? "the end of the line" : "an empty line";
      default:
        return describe(ahead(std::max<std::size_t>(token_size(64), 1)));
    }
  }

  std::string name_;
  text::ByteSource source_;
  Spacing spacing_;
  std::string window_;
  std::size_t offset_ = 0;
  text::Position position_;
  text::Position token_start_;
  bool mid_line_ = false;
  bool after_return_ = false;
  bool keeps_bytes_ = false;
  bool keeps_lines_ = false;
};

}  // namespace clove::numbers
