#include "text/encoding.hpp"

#include <utf8.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

namespace clove::text {
namespace {

constexpr char ctrl_z = '\x1a';  // DOS tools end a file with it
constexpr char16_t replacement_character = 0xFFFD;

enum class Encoding { unknown, utf8, utf16_little, utf16_big };

Encoding take_byte_order_mark(std::string& head) {
  const auto take = [&head](std::string_view mark) {
    const bool found = head.starts_with(mark);
    if (found) head.erase(0, mark.size());
    return found;
  };
  if (take("\xFF\xFE")) return Encoding::utf16_little;
  if (take("\xFE\xFF")) return Encoding::utf16_big;
  take("\xEF\xBB\xBF");
  return Encoding::utf8;
}

bool is_first_half(char16_t unit) { return (unit & 0xFC00) == 0xD800; }
bool is_second_half(char16_t unit) { return (unit & 0xFC00) == 0xDC00; }

// Leaves in `bytes` a character that may go on in the next piece, unless this one `is_last`.
std::string take_utf16(std::string& bytes, Encoding encoding, bool is_last) {
  const std::size_t high = encoding == Encoding::utf16_big ? 0 : 1;
  std::u16string units;
  for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
    units += static_cast<char16_t>(static_cast<unsigned char>(bytes[at + high]) << 8 |
                                   static_cast<unsigned char>(bytes[at + 1 - high]));
  }
  if (!is_last && !units.empty() && is_first_half(units.back())) units.pop_back();
  bytes.erase(0, 2 * units.size());
  // Ctrl-Z is appended as one byte, whatever the encoding.
  if (is_last && !bytes.empty() && bytes[0] != ctrl_z) units += replacement_character;

  for (std::size_t at = 0; at < units.size(); ++at) {
    if (is_first_half(units[at]) && is_second_half(units[at + 1])) {
      ++at;
    } else if (is_first_half(units[at]) || is_second_half(units[at])) {
      units[at] = replacement_character;
    }
  }
  std::string text;
  utf8::utf16to8(units.begin(), units.end(), std::back_inserter(text));
  return text;
}

// The size of `text` without a Ctrl-Z that only whitespace follows.
std::size_t size_before_ctrl_z(std::string_view text) {
  const std::size_t last = text.find_last_not_of(" \t\r\n");
  return last != std::string_view::npos && text[last] == ctrl_z ? last : text.size();
}

class DecodedSource {
 public:
  explicit DecodedSource(ByteSource source) : source_(std::move(source)) {}

  std::size_t operator()(char* buffer, std::size_t capacity) {
    // Plain text goes straight to the caller's buffer, so that a long input is never copied.
    if (encoding_ == Encoding::utf8 && text_.empty()) {
      const std::string_view piece(buffer, read(buffer, capacity));
      const std::size_t size = size_before_ctrl_z(piece);
      text_ = piece.substr(size);
      if (size > 0) return size;
    }
    // A Ctrl-Z is held back until more text shows that it is not the final one.
    while (source_ && size_before_ctrl_z(text_) == 0) decode_more();
    const std::size_t size = text_.copy(buffer, std::min(capacity, size_before_ctrl_z(text_)));
    text_.erase(0, size);
    return size;
  }

 private:
  std::size_t read(char* buffer, std::size_t capacity) {
    const std::size_t size = source_ ? source_(buffer, capacity) : 0;
    if (size == 0) source_ = nullptr;  // a terminal says so only once
    return size;
  }

  void decode_more() {
    std::array<char, 4096> piece{};
    bytes_.append(piece.data(), read(piece.data(), piece.size()));
    if (encoding_ == Encoding::unknown) {
      if (source_ && bytes_.size() < 3) return;
      encoding_ = take_byte_order_mark(bytes_);
    }
    text_ += encoding_ == Encoding::utf8 ? std::exchange(bytes_, {})
                                         : take_utf16(bytes_, encoding_, !source_);
  }

  ByteSource source_;
  Encoding encoding_ = Encoding::unknown;
  std::string bytes_;  // read, but not yet decoded
  std::string text_;   // decoded, but not yet given out
};

}  // namespace

Stream decoded(Stream stream) {
  return {std::move(stream.name), DecodedSource(std::move(stream.source))};
}

std::string decoded(std::string_view bytes) {
  return read_all(decoded(Stream{"", source_of(bytes)}), std::string::npos);
}

std::string with_unix_lines(std::string_view text) {
  std::string result;
  result.reserve(text.size());
  for (std::size_t at = 0; (at = text.find('\r')) != std::string_view::npos;) {
    result.append(text.substr(0, at)) += '\n';
    text.remove_prefix(at + (text.substr(at).starts_with("\r\n") ? 2 : 1));
  }
  return result.append(text);
}

std::string plain_text(std::string_view bytes) { return with_unix_lines(decoded(bytes)); }

void require_utf8(std::string_view file, std::string_view text, std::string_view way_out) {
  // No text has a zero byte, but UTF-16 without its mark is full of them.
  const std::string_view before_zero = text.substr(0, text.find('\0'));
  const auto* const end = utf8::find_invalid(before_zero.begin(), before_zero.end());
  if (end == text.end()) return;
  throw Error(fmt::format("{}: line {} is not UTF-8 text; {}", printable(file),
                          std::count(text.begin(), end, '\n') + 1, way_out));
}

}  // namespace clove::text
