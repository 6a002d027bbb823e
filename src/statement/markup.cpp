#include "statement/markup.hpp"

#include <cmark-gfm.h>

#include <algorithm>
#include <iterator>
#include <memory>

#include "text/split.hpp"

namespace clove::statement {
namespace {

bool has_line_starting(std::string_view text, std::initializer_list<std::string_view> starts) {
  return std::ranges::any_of(text::lines_of(text), [starts](std::string_view line) {
    return std::ranges::any_of(
        starts, [line](std::string_view start) { return text::trimmed(line).starts_with(start); });
  });
}

// A row of a grid may start with "# " too, but has no letters next.
bool has_markdown_heading(std::string_view text) {
  return std::ranges::any_of(text::lines_of(text), [](std::string_view line) {
    const std::size_t marks = std::min(line.find_first_not_of('#'), line.size());
    return marks > 0 && line.substr(marks).starts_with(' ') && line.size() > marks + 4 &&
           line.substr(marks + 1, 3).find_first_of(" .#") == std::string_view::npos;
  });
}

// CommonMark has no formulas, and would take their _ * and \ for its own. So the parser only says
// where the headings, the code and the HTML are, and all else stays as it was typed.
Blocks markdown_blocks(std::string_view text) {
  const std::vector<std::string_view> lines = text::lines_of(text);
  const std::unique_ptr<cmark_node, decltype(&cmark_node_free)> root(
      cmark_parse_document(text.data(), text.size(), CMARK_OPT_DEFAULT), cmark_node_free);
  Blocks blocks;
  for (cmark_node* node = cmark_node_first_child(root.get()); node; node = cmark_node_next(node)) {
    const auto first = static_cast<std::size_t>(cmark_node_get_start_line(node) - 1);
    const auto end =
        std::min(static_cast<std::size_t>(cmark_node_get_end_line(node)), lines.size());
    const std::string_view type = cmark_node_get_type_string(node);
    if (type == "code_block") {
      // Some judges mark a sample only by its fence, as in ```input1.
      const std::string_view label = cmark_node_get_fence_info(node);
      for (const std::string side : {"input", "output"}) {
        if (label.starts_with(side)) blocks.push_back({Block::Kind::heading, "sample " + side});
      }
      blocks.push_back({Block::Kind::code, cmark_node_get_literal(node)});
    } else if (type == "html_block") {
      std::ranges::move(html_blocks(as_html(cmark_node_get_literal(node))),
                        std::back_inserter(blocks));
    } else if (type == "heading") {
      const std::string_view line = lines.at(first);
      const std::string_view words =
          line.substr(std::min(line.find_first_not_of("# "), line.size()));
      blocks.push_back({Block::Kind::heading, std::string(words)});
    } else {
      for (std::size_t line = first; line < end; ++line)
        blocks.push_back({.text = std::string(lines[line])});
      blocks.emplace_back();
    }
  }
  return blocks;
}

}  // namespace

Format format_of(std::string_view text) {
  if (has_line_starting(text, {R"(\begin{problem})", R"(\begin{document})", R"(\section)",
                               R"(\subsection)", R"(\InputFile)", R"(\problemname)"})) {
    return Format::latex;
  }
  const std::string start = text::lower_case(text::trimmed(text).substr(0, 5));
  if (start == "<!doc" || start == "<html" || start == "<?xml") return Format::html;
  if (has_line_starting(text, {"```", "~~~"}) || has_markdown_heading(text))
    return Format::markdown;
  return start.starts_with('<') ? Format::html : Format::text;
}

Blocks blocks_of(std::string_view text) {
  const Format format = format_of(text);
  if (format == Format::markdown) return markdown_blocks(text);
  if (format == Format::latex) return latex_blocks(text);
  if (format == Format::html) return html_blocks(text);
  Blocks blocks;
  for (const std::string_view line : text::lines_of(text))
    blocks.push_back({.text = std::string(line)});
  return blocks;
}

}  // namespace clove::statement
