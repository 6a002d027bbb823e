// Building messages, and showing other people's bytes in them safely.
#pragma once

#include <fmt/format.h>

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace clove::text {

// "1 slot", "2 slots".
template <class Count>
std::string counted(Count count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : noun.back() == 's' ? "es" : "s");
}

constexpr bool is_space(char byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); }
// The no-break and full-width spaces that come with text copied from a page.
constexpr bool is_wide_space(char32_t code) {
  return code == 0xA0 || (code >= 0x2000 && code <= 0x200A) || code == 0x202F || code == 0x3000;
}
constexpr bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }

struct Character {
  char32_t code = 0;
  std::size_t size = 0;  // in bytes; 0 if they are not UTF-8
};

// `text` is not empty.
inline Character first_character(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) return {lead, 1};
  const std::size_t size = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
  if (lead < 0xC2 || lead > 0xF4 || text.size() < size) return {};
  char32_t code = lead & (0x7FU >> size);
  for (std::size_t i = 1; i < size; ++i) {
    const auto next = static_cast<unsigned char>(text[i]);
    if ((next & 0xC0) != 0x80) return {};
    code = code << 6 | (next & 0x3FU);
  }
  const bool overlong = (size == 3 && code < 0x800) || (size == 4 && code < 0x10000);
  if (overlong || (code >= 0xD800 && code < 0xE000) || code > 0x10FFFF) return {};
  return {code, size};
}

// Control codes, and characters that hide or reorder the text around them.
constexpr bool is_invisible(char32_t code) {
  return code < 0x20 || (code >= 0x7F && code < 0xA0) || code == 0x200B || code == 0xFEFF ||
         code == 0x200E || code == 0x200F || (code >= 0x2028 && code <= 0x202E) ||
         (code >= 0x2066 && code <= 0x2069);
}

// Valid UTF-8 that cannot command a terminal. The control codes in `kept` stay as they are.
inline std::string printable(std::string_view text, std::string_view kept = "") {
  std::string shown;
  while (!text.empty()) {
    const auto [code, size] = first_character(text);
    if (size > 0 && (!is_invisible(code) || kept.find(text[0]) != std::string_view::npos)) {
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

// At most about `limit` bytes, cut between characters, with "..." if some are left out.
inline std::string shortened(std::string_view text, std::size_t limit) {
  if (text.size() <= limit) return std::string(text);
  for (int back = 0; back < 3 && limit > 0 && (text[limit] & 0xC0) == 0x80; ++back) --limit;
  return fmt::format("{}...", text.substr(0, limit));
}

inline std::string in_quotes(std::string_view text) {
  return fmt::format(R"("{}")", printable(shortened(text, 40)));
}

}  // namespace clove::text
