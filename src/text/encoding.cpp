#include "text/encoding.hpp"

#include <array>
#include <utility>

namespace clove::text {
namespace {

void append_utf8(std::string& text, char32_t code) {
  const int more = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  constexpr std::array<char32_t, 4> leads{0, 0xC0, 0xE0, 0xF0};
  text += static_cast<char>(leads[static_cast<std::size_t>(more)] | code >> (6 * more));
  for (int i = more - 1; i >= 0; --i) text += static_cast<char>(0x80 | ((code >> (6 * i)) & 0x3F));
}

class Decoder {
 public:
  explicit Decoder(ByteSource source) : source_(std::move(source)) {}

  std::size_t operator()(char* buffer, std::size_t capacity) {
    if (encoding_ == Encoding::unknown) detect();
    while (ready_.empty() && !(ended_ && raw_.empty())) {
      if (encoding_ == Encoding::bytes) return source_(buffer, capacity);
      fetch();
      convert();
    }
    const std::size_t size = ready_.copy(buffer, capacity);
    ready_.erase(0, size);
    return size;
  }

 private:
  enum class Encoding { unknown, bytes, little_endian, big_endian };

  void fetch() {
    if (ended_) return;
    std::array<char, 4096> bytes{};
    const std::size_t size = source_(bytes.data(), bytes.size());
    raw_.append(bytes.data(), size);
    ended_ = size == 0;
  }

  void detect() {
    while (raw_.size() < 4 && !ended_) fetch();
    const auto ascii_at = [this](std::size_t at) {
      return raw_.size() >= 4 && raw_[at] != 0 && raw_[at + 2] != 0 && raw_[1 - at] == 0 &&
             raw_[3 - at] == 0;
    };
    if (drop("\xFF\xFE") || ascii_at(0)) {
      encoding_ = Encoding::little_endian;
    } else if (drop("\xFE\xFF") || ascii_at(1)) {
      encoding_ = Encoding::big_endian;
    } else {
      drop("\xEF\xBB\xBF");
      encoding_ = Encoding::bytes;
      ready_ = std::exchange(raw_, {});
    }
  }

  bool drop(std::string_view mark) {
    if (!raw_.starts_with(mark)) return false;
    raw_.erase(0, mark.size());
    return true;
  }

  [[nodiscard]] char32_t unit(std::size_t at) const {
    const std::size_t high = encoding_ == Encoding::big_endian ? 0 : 1;
    return char32_t{static_cast<unsigned char>(raw_[at + high])} << 8 |
           static_cast<unsigned char>(raw_[at + 1 - high]);
  }

  void convert() {
    constexpr char32_t replacement = 0xFFFD;
    std::size_t at = 0;
    for (; at + 2 <= raw_.size(); at += 2) {
      char32_t code = unit(at);
      if (code >> 10 == 0xD800 >> 10) {
        const bool whole = at + 4 <= raw_.size();
        if (!whole && !ended_) break;
        if (whole && unit(at + 2) >> 10 == 0xDC00 >> 10) {
          at += 2;
          code = 0x10000 + ((code & 0x3FF) << 10 | (unit(at) & 0x3FF));
        }
      }
      append_utf8(ready_, code >= 0xD800 && code < 0xE000 ? replacement : code);
    }
    raw_.erase(0, at);
    if (ended_ && !raw_.empty()) {  // half a unit; DOS tools append Ctrl-Z as one byte
      append_utf8(ready_, raw_ == "\x1a" ? 0x1A : replacement);
      raw_.clear();
    }
  }

  ByteSource source_;
  Encoding encoding_ = Encoding::unknown;
  std::string raw_;
  std::string ready_;
  bool ended_ = false;
};

}  // namespace

Stream decoded(Stream stream) {
  return {std::move(stream.name), Decoder(std::move(stream.source))};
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

bool is_utf8(std::string_view text) {
  while (!text.empty()) {
    const std::size_t size = first_character(text).size;
    if (size == 0) return false;
    text.remove_prefix(size);
  }
  return true;
}

}  // namespace clove::text
