#include "setter/markdown.hpp"

#include <cmark-gfm-core-extensions.h>

#include "text/error.hpp"

namespace clove::setter {
namespace {

bool has_in_code(cmark_node* node, std::string_view word) {
  const cmark_node_type type = cmark_node_get_type(node);
  if (type == CMARK_NODE_CODE || type == CMARK_NODE_CODE_BLOCK)
    return words_in(node).find(word) != std::string::npos;
  for (auto* child = cmark_node_first_child(node); child != nullptr; child = cmark_node_next(child))
    if (has_in_code(child, word)) return true;
  return false;
}

// The library knows code, but gives no exact places. So a word is planted, and looked for.
bool is_in_code(std::string markdown, std::size_t place) {
  constexpr std::string_view probe = "CloveCommentProbe";
  return has_in_code(parse_markdown(markdown.insert(place, probe)).get(), probe);
}

}  // namespace

MarkdownTree parse_markdown(std::string_view markdown) {
  cmark_gfm_core_extensions_ensure_registered();
  const std::unique_ptr<cmark_parser, decltype(&cmark_parser_free)> parser(
      cmark_parser_new(CMARK_OPT_SMART), cmark_parser_free);
  cmark_parser_attach_syntax_extension(parser.get(), cmark_find_syntax_extension("table"));
  cmark_parser_feed(parser.get(), markdown.data(), markdown.size());
  MarkdownTree document(cmark_parser_finish(parser.get()), cmark_node_free);
  cmark_node_own(document.get());  // or a node's text would go with the block that it came from
  return document;
}

std::string words_in(cmark_node* node) {
  if (cmark_node_get_type(node) == CMARK_NODE_SOFTBREAK) return " ";
  const char* const literal = cmark_node_get_literal(node);
  std::string words = literal != nullptr ? literal : "";
  for (auto* child = cmark_node_first_child(node); child != nullptr; child = cmark_node_next(child))
    words += words_in(child);
  return words;
}

// The library's own idea of a comment is too narrow: it shows one that holds "--" or an empty line.
std::string without_comments(std::string markdown) {
  for (std::size_t at = 0; at < markdown.size();) {
    const std::string_view rest = std::string_view(markdown).substr(at);
    const bool is_html = rest.starts_with("<!--");
    const bool is_line = rest.starts_with("[//]:") || rest.starts_with("[comment]:");
    if ((!is_html && !is_line) || is_in_code(markdown, at)) {
      at += rest.starts_with("\\<") ? 2U : 1U;
    } else if (is_line) {
      markdown.erase(at, rest.find('\n'));
    } else if (const std::size_t end = rest.find("-->", 2); end != std::string_view::npos) {
      markdown.erase(at, end + 3);
    } else {
      throw text::Error(
          fmt::format("statement.md: the comment {} is never closed", text::in_quotes(rest)));
    }
  }
  return markdown;
}

}  // namespace clove::setter
