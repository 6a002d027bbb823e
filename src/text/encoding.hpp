// Turning text as editors save it into plain UTF-8.
#pragma once

#include <string>
#include <string_view>

#include "text/stream.hpp"

namespace clove::text {

// Drops a byte order mark, and converts UTF-16 (with or without one). Other bytes pass unchanged.
Stream decoded(Stream stream);
std::string decoded(std::string_view bytes);

// CRLF and a lone CR become LF.
std::string with_unix_lines(std::string_view text);

bool is_utf8(std::string_view text);

}  // namespace clove::text
