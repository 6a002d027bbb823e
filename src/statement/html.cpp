#include <gumbo.h>

#include <algorithm>
#include <memory>
#include <span>
#include <utility>

#include "statement/markup.hpp"
#include "text/error.hpp"
#include "text/split.hpp"

namespace clove::statement {
namespace {

constexpr std::size_t deepest_html = 200;
constexpr std::size_t most_tags = 100'000;

bool is_among(GumboTag tag, std::initializer_list<GumboTag> tags) {
  return std::ranges::find(tags, tag) != tags.end();
}

// `rest` follows a "<" or a "</".
std::string_view tag_name(std::string_view rest) {
  rest = rest.substr(0, 16);
  return rest.substr(0, rest.find_first_of(" \t\n/><"));
}

GumboTag tag_named(std::string_view name) {
  return gumbo_tagn_enum(name.data(), static_cast<unsigned>(name.size()));
}

[[noreturn]] void fail_nesting() {
  throw text::Error(fmt::format("the page nests more than {} deep, or has more than {} tags",
                                deepest_html, most_tags));
}

// An HTML parser takes time in proportion to tags times depth, so both are bounded beforehand.
void check_nesting(std::string_view html) {
  std::vector<GumboTag> open;
  std::size_t tags = 0;
  for (std::size_t at = html.find('<'); at != std::string_view::npos; at = html.find('<', at + 1)) {
    const bool closes = html.substr(at).starts_with("</");
    const GumboTag tag = tag_named(tag_name(html.substr(at + (closes ? 2 : 1))));
    if (++tags > most_tags || open.size() > deepest_html) fail_nesting();
    const bool needs_no_end =
        is_among(tag, {GUMBO_TAG_UNKNOWN, GUMBO_TAG_BR, GUMBO_TAG_HR, GUMBO_TAG_IMG, GUMBO_TAG_META,
                       GUMBO_TAG_LINK, GUMBO_TAG_INPUT, GUMBO_TAG_P, GUMBO_TAG_LI, GUMBO_TAG_TR,
                       GUMBO_TAG_TD, GUMBO_TAG_TH, GUMBO_TAG_OPTION, GUMBO_TAG_WBR});
    if (needs_no_end) continue;
    const auto opener = std::ranges::find(open.rbegin(), open.rend(), tag);
    if (!closes) {
      open.push_back(tag);
    } else if (opener != open.rend()) {
      open.erase(std::prev(opener.base()));
    }
  }
}

std::string_view attribute(const GumboElement& element, const char* name) {
  const GumboAttribute* found = gumbo_get_attribute(&element.attributes, name);
  return found ? found->value : "";
}

bool has_class(const GumboElement& element, std::initializer_list<std::string_view> names) {
  return std::ranges::any_of(text::words_of(attribute(element, "class")), [names](auto& word) {
    return std::ranges::find(names, word) != names.end();
  });
}

// A saved page has each formula twice: as it was drawn, and as its source.
bool is_formula_source(const GumboElement& element) {
  return attribute(element, "type").starts_with("math/tex") ||
         attribute(element, "encoding") == "application/x-tex";
}

class PageReader {
 public:
  explicit PageReader(bool has_english) : has_english_(has_english) {}

  Blocks read(const GumboNode& root) {
    visit(root, 0);
    end_block(Block::Kind::line);
    return std::move(blocks_);
  }

 private:
  void visit(const GumboNode& node, std::size_t depth) {
    if (depth > 2 * deepest_html) fail_nesting();
    if (node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE) {
      if (!is_drawn_formula_)
        text_ += is_code_ ? node.v.text.text : text::replaced(node.v.text.text, "\n", " ");
    }
    if (node.type != GUMBO_NODE_ELEMENT || is_hidden(node.v.element)) return;
    const GumboElement& element = node.v.element;
    const bool was_drawn = is_drawn_formula_;
    const bool was_code = is_code_;
    is_drawn_formula_ = (was_drawn || has_class(element, {"katex"})) && !is_formula_source(element);
    const auto [opening, closing] = marks_of(element);
    const bool is_block = !was_drawn && breaks_line(element.tag);

    if (is_block) break_line(element.tag == GUMBO_TAG_BR);
    is_code_ |= element.tag == GUMBO_TAG_PRE;
    text_ += opening;
    for (const void* child : std::span(element.children.data, element.children.length))
      visit(*static_cast<const GumboNode*>(child), depth + 1);
    text_ += closing;
    if (is_code_ && !was_code) end_block(Block::Kind::code);
    if (is_heading(element.tag) && !is_code_) end_block(Block::Kind::heading);
    is_code_ = was_code;
    is_drawn_formula_ = was_drawn;
    if (is_block) break_line(false);
  }

  [[nodiscard]] bool is_hidden(const GumboElement& element) const {
    if (is_formula_source(element)) return false;
    return is_among(element.tag, {GUMBO_TAG_HEAD, GUMBO_TAG_SCRIPT, GUMBO_TAG_STYLE, GUMBO_TAG_NAV,
                                  GUMBO_TAG_FOOTER, GUMBO_TAG_BUTTON, GUMBO_TAG_SELECT,
                                  GUMBO_TAG_TEXTAREA, GUMBO_TAG_NOSCRIPT}) ||
           has_class(element, {"btn", "input-output-copier", "MathJax", "MathJax_Preview",
                               "MathJax_CHTML", "MathJax_SVG", "MathJax_Display"}) ||
           (has_english_ && has_class(element, {"lang-ja"}));
  }

  [[nodiscard]] std::pair<const char*, const char*> marks_of(const GumboElement& element) const {
    if (is_code_ || is_drawn_formula_) return {"", ""};
    if (element.tag == GUMBO_TAG_SUB) return {"_{", "}"};
    if (element.tag == GUMBO_TAG_SUP) return {"^{", "}"};
    if (element.tag == GUMBO_TAG_IMG) return {" [picture] ", ""};
    if (is_among(element.tag, {GUMBO_TAG_CODE, GUMBO_TAG_TT, GUMBO_TAG_SAMP}) ||
        has_class(element, {"tex-font-style-tt"})) {
      return {"`", "`"};
    }
    if (element.tag == GUMBO_TAG_VAR || is_formula_source(element) ||
        has_class(element, {"tex-span"})) {
      return {"$", "$"};
    }
    return {"", ""};
  }

  static bool is_heading(GumboTag tag) { return tag >= GUMBO_TAG_H1 && tag <= GUMBO_TAG_H6; }

  static bool breaks_line(GumboTag tag) {
    return is_heading(tag) ||
           is_among(tag, {GUMBO_TAG_P, GUMBO_TAG_DIV, GUMBO_TAG_BR, GUMBO_TAG_LI, GUMBO_TAG_PRE,
                          GUMBO_TAG_TD, GUMBO_TAG_TH, GUMBO_TAG_DT, GUMBO_TAG_DD, GUMBO_TAG_UL,
                          GUMBO_TAG_OL, GUMBO_TAG_SECTION, GUMBO_TAG_CENTER});
  }

  void break_line(bool even_if_empty) {
    if (!is_code_) {
      end_block(Block::Kind::line);
    } else if (even_if_empty || (!text_.empty() && text_.back() != '\n')) {
      text_ += '\n';
    }
  }

  void end_block(Block::Kind kind) {
    if (kind == Block::Kind::code) {
      blocks_.push_back({kind, text_});
    } else if (!text::trimmed(text_).empty()) {
      blocks_.push_back({kind, std::string(text::trimmed(text_))});
    }
    text_.clear();
  }

  bool has_english_;
  bool is_code_ = false;
  bool is_drawn_formula_ = false;
  std::string text_;
  Blocks blocks_;
};

// "<b>" and "<span class=" start tags, but the "<b " of "a<b and" does not.
bool starts_tag(std::string_view rest) {
  if (rest.starts_with("!--")) return true;
  rest.remove_prefix(rest.starts_with('/') ? 1 : 0);
  const std::string_view name = tag_name(rest);
  if (tag_named(name) == GUMBO_TAG_UNKNOWN) return false;
  const std::string_view after = rest.substr(name.size(), 24);
  const std::size_t stop = after.find_first_not_of(" /-abcdefghijklmnopqrstuvwxyz");
  return stop != std::string_view::npos && (after[stop] == '>' || (after[stop] == '=' && stop > 3));
}

}  // namespace

Blocks html_blocks(std::string_view html) {
  check_nesting(html);
  GumboOptions options = kGumboDefaultOptions;
  options.max_errors = 0;
  const auto destroy = [&options](GumboOutput* output) { gumbo_destroy_output(&options, output); };
  const std::unique_ptr<GumboOutput, decltype(destroy)> page(
      gumbo_parse_with_options(&options, html.data(), html.size()), destroy);
  return PageReader(html.find("\"lang-en\"") != std::string_view::npos).read(*page->root);
}

std::string as_html(std::string_view text) {
  std::string html;
  for (std::size_t at = 0; at < text.size(); ++at)
    html += text[at] == '<' && !starts_tag(text.substr(at + 1)) ? "&lt;" : text.substr(at, 1);
  return html;
}

}  // namespace clove::statement
