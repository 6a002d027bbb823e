// Taking text apart and putting it together.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace clove::text {

// Without their LFs. A final LF starts no further line.
std::vector<std::string_view> lines_of(std::string_view text);

// The runs between ASCII whitespace.
std::vector<std::string> words_of(std::string_view text);

std::string_view trimmed(std::string_view text);
std::string lower_case(std::string_view text);  // ASCII only
std::string replaced(std::string_view text, std::string_view from, std::string_view to);

// Breaks a paragraph into lines of at most 78 columns, each after the first indented.
std::string wrapped(std::string_view paragraph, std::size_t indent = 0);

// Puts `margin` before each line, and ends the last.
std::string indented(std::string_view text, std::string_view margin);

}  // namespace clove::text
