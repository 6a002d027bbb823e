#include "cli/terminal.hpp"

#include <unistd.h>

#include <cstdio>

#include "text/files.hpp"

namespace clove::cli {

void print(std::string_view text) { text::write_all(STDOUT_FILENO, text, "standard output"); }

void print_note(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stderr); }

}  // namespace clove::cli
