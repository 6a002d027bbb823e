// Undoing what copying from a page does to formulas.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "statement/markup.hpp"
#include "statement/tokens.hpp"

namespace clove::statement {

// Without HTML entities and tags. 10⁹ becomes 10^{9}, and 𝑛 and full-width signs become ASCII.
std::string in_plain_characters(std::string_view line);

// KaTeX, as on AtCoder, gives what is raised or lowered a line of its own. This puts each back.
Blocks with_scripts_joined(const Blocks& lines);

// Some pages give each formula as drawn and then as its source: "1≤n≤1051 \le n \le 10^5". If
// `text` is such, only the sources are kept.
std::string without_doubles(std::string_view text);

// Others give only what was drawn, with nothing raised or lowered: "1≤n≤105".
bool is_flattened(std::string_view text);

// Reads each such 105 as 10^5, and gives those numbers as they stood.
std::vector<std::string> raise_powers(std::vector<Token>& tokens);

}  // namespace clove::statement
