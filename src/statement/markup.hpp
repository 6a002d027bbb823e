// The formats that a statement comes in, each brought down to lines, headings and code.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace clove::statement {

enum class Format { text, markdown, latex, html };

// By the content, since what is pasted has no file name.
Format format_of(std::string_view text);

// Formulas stay as LaTeX between dollars, and typewriter text goes between backticks.
struct Block {
  enum class Kind { line, heading, code };

  Kind kind = Kind::line;
  std::string text = {};
};

using Blocks = std::vector<Block>;

Blocks blocks_of(std::string_view text);

Blocks html_blocks(std::string_view html);
Blocks latex_blocks(std::string_view latex);

// For text that is not HTML, but may hold entities and a few tags: each other < becomes &lt;.
std::string as_html(std::string_view text);

}  // namespace clove::statement
