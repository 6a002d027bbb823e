// Standard output and standard error.
#pragma once

#include <string>
#include <string_view>

#include "text/observer.hpp"

namespace clove::cli {

// Whoever read our output has stopped, as `head` does. That is exit 2, but needs no message.
struct ReaderGone {};

// A result, to standard output. A failed write is an error.
void print(std::string_view text);

// To standard error, where a failed write cannot be reported.
void print_note(std::string_view text);
void warn(std::string_view message);

// For standard output. Plain unless that is a terminal and NO_COLOR is unset.
enum class Style { good, bad, heading };
std::string styled(Style style, std::string_view text);

// Writes to standard error. Progress is one line that is rewritten in place, only on a terminal,
// and that gives way to anything else that is printed.
const text::Observer& terminal();

}  // namespace clove::cli
