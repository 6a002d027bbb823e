// Turning text as editors save it into plain UTF-8. Every text that Clove reads comes through here.
#pragma once

#include <string>
#include <string_view>

#include "text/stream.hpp"

namespace clove::text {

// Drops a byte order mark and a final Ctrl-Z, and converts UTF-16 that has such a mark. Other bytes
// pass unchanged, since a test or a source need not be UTF-8.
Stream decoded(Stream stream);
std::string decoded(std::string_view bytes);

// CRLF and a lone CR become LF.
std::string with_unix_lines(std::string_view text);

// Decoded, and with Unix lines.
std::string plain_text(std::string_view bytes);

// For text that people will read. Throws "<file>: line <N> is not UTF-8 text; <way_out>".
void require_utf8(std::string_view file, std::string_view text,
                  std::string_view way_out = "save the file as UTF-8");

}  // namespace clove::text
