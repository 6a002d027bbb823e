// Standard output and standard error.
#pragma once

#include <string>
#include <string_view>

namespace clove::cli {

// A result, to standard output. A failed write is an error.
void print(std::string_view text);

// To standard error, where a failed write cannot be reported.
void print_note(std::string_view text);

}  // namespace clove::cli
