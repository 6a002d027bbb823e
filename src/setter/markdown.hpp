// Parsing a statement's Markdown, with GitHub's tables.
#pragma once

#include <cmark-gfm.h>

#include <memory>
#include <string>
#include <string_view>

namespace clove::setter {

using MarkdownTree = std::unique_ptr<cmark_node, decltype(&cmark_node_free)>;

MarkdownTree parse_markdown(std::string_view markdown);

// The text of a node and of all below it.
std::string words_in(cmark_node* node);

// Without what its writer meant to hide: <!-- comments -->, and lines such as "[//]: # (note)".
// In code, these are text. Throws if a comment is never closed.
std::string without_comments(std::string markdown);

}  // namespace clove::setter
