#include "text/strings.hpp"

#include <utf8proc.h>

namespace clove::text {
namespace {

// Control codes, and characters that hide or reorder the text around them.
bool is_invisible(char32_t code) {
  return code < 0x20 || (code >= 0x7F && code < 0xA0) || code == 0x200B || code == 0xFEFF ||
         code == 0x200E || code == 0x200F || (code >= 0x2028 && code <= 0x202E) ||
         (code >= 0x2066 && code <= 0x2069);
}

// Writes an escape for each byte that is not UTF-8, and for each character that `keeps` refuses.
template <class Keeps>
std::string with_escapes(std::string_view text, Keeps keeps) {
  std::string shown;
  while (!text.empty()) {
    const auto [code, size] = first_character(text);
    if (size > 0 && keeps(code)) {
      shown += text.substr(0, size);
    } else if (size > 1) {
      shown += fmt::format("\\u{:04x}", std::uint32_t{code});
    } else if (code == '\n' || code == '\r' || code == '\t') {
      shown += code == '\n' ? "\\n" : code == '\r' ? "\\r" : "\\t";
    } else {
      shown += fmt::format("\\x{:02x}", static_cast<unsigned char>(text[0]));
    }
    text.remove_prefix(size > 0 ? size : 1);
  }
  return shown;
}

}  // namespace

Character first_character(std::string_view text) {
  utf8proc_int32_t code = 0;
  const utf8proc_ssize_t size = utf8proc_iterate(
      reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &code);
  if (size <= 0) return {};
  return {static_cast<char32_t>(code), static_cast<std::size_t>(size)};
}

std::string as_unicode(std::string_view bytes) {
  return with_escapes(bytes, [](char32_t) { return true; });
}

std::string printable(std::string_view text, std::string_view kept) {
  return with_escapes(text, [kept](char32_t code) {
    return !is_invisible(code) ||
           (code < 0x80 && kept.find(static_cast<char>(code)) != std::string_view::npos);
  });
}

std::string shortened(std::string_view text, std::size_t limit) {
  if (text.size() <= limit) return std::string(text);
  for (int back = 0; back < 3 && limit > 0 && (text[limit] & 0xC0) == 0x80; ++back) --limit;
  return fmt::format("{}...", text.substr(0, limit));
}

std::string in_quotes(std::string_view text) {
  return fmt::format(R"("{}")", printable(shortened(text, 40)));
}

}  // namespace clove::text
