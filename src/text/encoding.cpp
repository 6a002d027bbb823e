#include "text/encoding.hpp"

#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include <array>
#include <memory>
#include <utility>

namespace clove::text {
namespace {

using Converter = std::shared_ptr<UConverter>;

Converter converter_from(const std::string& encoding) {
  UErrorCode status = U_ZERO_ERROR;
  Converter converter(ucnv_open(encoding.c_str(), &status), ucnv_close);
  if (!converter)
    throw Error(fmt::format("Clove does not know the encoding {}", in_quotes(encoding)));
  return converter;
}

// Converts the next piece of a text. A character may go on in the piece after, unless `is_last`.
Converted convert(const Converter& converter, std::string_view bytes, bool is_last) {
  std::u16string units(2 * bytes.size() + 16, u'\0');
  char16_t* out = units.data();
  const char* in = bytes.data();
  UErrorCode status = U_ZERO_ERROR;
  ucnv_toUnicode(converter.get(), &out, out + units.size(), &in, in + bytes.size(), nullptr,
                 static_cast<UBool>(is_last), &status);
  Converted result{.text = {}, .whole = U_SUCCESS(status) != 0};
  icu::UnicodeString(units.data(), static_cast<int>(out - units.data())).toUTF8String(result.text);
  return result;
}

// Takes a byte order mark off the first bytes of a text. Gives a converter if the text is UTF-16.
Converter converter_for(std::string& head) {
  const auto drop = [&head](std::string_view mark) {
    const bool found = head.starts_with(mark);
    if (found) head.erase(0, mark.size());
    return found;
  };
  // Java, .NET and iconv can write UTF-16 with no mark. An input starts with ASCII characters, each
  // of which then has a zero byte, and no other text has any.
  const auto zeros_at = [&head](std::size_t at) {
    return head.size() >= 4 && head[at] == 0 && head[at + 2] == 0 && head[1 - at] != 0 &&
           head[3 - at] != 0;
  };
  if (drop("\xFF\xFE") || zeros_at(1)) return converter_from("UTF-16LE");
  if (drop("\xFE\xFF") || zeros_at(0)) return converter_from("UTF-16BE");
  drop("\xEF\xBB\xBF");
  return nullptr;
}

class DecodedSource {
 public:
  explicit DecodedSource(ByteSource source) : source_(std::move(source)) {}

  std::size_t operator()(char* buffer, std::size_t capacity) {
    while (ready_.empty() && source_) {
      if (started_ && !converter_) return source_(buffer, capacity);
      fetch();
      if (!std::exchange(started_, true)) converter_ = converter_for(ready_);
      if (!converter_) continue;
      // DOS tools end a file with Ctrl-Z as one byte, whatever its encoding.
      if (!source_ && ready_.size() % 2 == 1 && ready_.ends_with('\x1a')) ready_.pop_back();
      ready_ = convert(converter_, ready_, !source_).text;
    }
    const std::size_t size = ready_.copy(buffer, capacity);
    ready_.erase(0, size);
    return size;
  }

 private:
  // Reads on to an even number of bytes, at least four, or to the end.
  void fetch() {
    std::array<char, 4096> bytes{};
    while (source_ && (ready_.size() < 4 || ready_.size() % 2 == 1)) {
      const std::size_t size = source_(bytes.data(), bytes.size());
      ready_.append(bytes.data(), size);
      if (size == 0) source_ = nullptr;
    }
  }

  ByteSource source_;
  Converter converter_;
  std::string ready_;
  bool started_ = false;
};

}  // namespace

Stream decoded(Stream stream) {
  return {std::move(stream.name), DecodedSource(std::move(stream.source))};
}

std::string decoded(std::string_view bytes) {
  return read_all(decoded(Stream{"", source_of(bytes)}), std::string::npos);
}

Converted converted(std::string_view bytes, const std::string& encoding) {
  const Converter converter = converter_from(encoding);
  UErrorCode status = U_ZERO_ERROR;
  ucnv_setToUCallBack(converter.get(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
  return convert(converter, bytes, true);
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

}  // namespace clove::text
