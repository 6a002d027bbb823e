// Turning text as editors save it into plain UTF-8. Nothing else in Clove converts an encoding.
#pragma once

#include <string>
#include <string_view>

#include "text/stream.hpp"

namespace clove::text {

// Drops a byte order mark, and converts UTF-16 (with or without one). Other bytes pass unchanged.
Stream decoded(Stream stream);
std::string decoded(std::string_view bytes);

struct Converted {
  std::string text;
  bool whole = false;  // Otherwise `text` stops at the first bytes that the encoding does not have.
};

// `encoding` is any name that ICU knows, such as "windows-1252" or "GBK".
Converted converted(std::string_view bytes, const std::string& encoding);

// CRLF and a lone CR become LF.
std::string with_unix_lines(std::string_view text);

}  // namespace clove::text
