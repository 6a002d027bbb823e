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
Character first_character(std::string_view text);

// Valid UTF-8, as JSON needs: a byte that is not UTF-8 becomes the four characters \xNN.
std::string as_unicode(std::string_view bytes);

// Valid UTF-8 that cannot command a terminal. The control codes in `kept` stay as they are.
std::string printable(std::string_view text, std::string_view kept = "");

// At most about `limit` bytes, cut between characters, with "..." if some are left out.
std::string shortened(std::string_view text, std::size_t limit);

// Shortened and printable too.
std::string in_quotes(std::string_view text);

}  // namespace clove::text
