#include "setter/latex.hpp"

#include <cmark-gfm-core-extensions.h>

#include <algorithm>
#include <memory>
#include <span>
#include <utility>

#include "setter/file_names.hpp"
#include "setter/formulas.hpp"
#include "setter/markdown.hpp"
#include "text/encoding.hpp"
#include "text/split.hpp"

namespace clove::setter {
namespace {

std::string rendered(cmark_node* node) {
  const std::unique_ptr<char, decltype(&free)> latex(cmark_render_latex(node, 0, 0), free);
  return std::string(text::trimmed(latex.get()));
}

cmark_node* text_node(const std::string& words) {
  cmark_node* const node = cmark_node_new(CMARK_NODE_TEXT);
  cmark_node_set_literal(node, words.c_str());
  return node;
}

// It is rendered as `before`, its children and `after`.
cmark_node* command_node(const std::string& before, const char* after = "") {
  cmark_node* const node = cmark_node_new(CMARK_NODE_CUSTOM_INLINE);
  cmark_node_set_on_enter(node, before.c_str());
  cmark_node_set_on_exit(node, after);
  return node;
}

cmark_node* paragraph_of(cmark_node* content) {
  cmark_node* const node = cmark_node_new(CMARK_NODE_PARAGRAPH);
  cmark_node_append_child(node, content);
  return node;
}

cmark_node* with_children_of(cmark_node* from, cmark_node* to) {
  while (cmark_node* const child = cmark_node_first_child(from)) cmark_node_append_child(to, child);
  return to;
}

void replace_node(cmark_node* node, cmark_node* replacement) {
  cmark_node_replace(node, replacement);
  cmark_node_free(node);
}

MarkdownTree paragraph_with_children_of(cmark_node* node) {
  return {with_children_of(node, cmark_node_new(CMARK_NODE_PARAGRAPH)), cmark_node_free};
}

// problem2html drops the command that the library writes for a straight apostrophe.
std::string with_typeset_apostrophes(std::string_view words) {
  return text::replaced(words, "'", "\u2019");
}

std::string on_one_line(std::string_view words) {
  return text::printable(fmt::to_string(fmt::join(text::words_of(words), " ")));
}

// \verb does not work in the argument of another command.
bool may_be_verbatim(cmark_node* code) {
  cmark_node* const parent = cmark_node_parent(code);
  return cmark_node_get_type(parent) == CMARK_NODE_PARAGRAPH &&
         cmark_node_parent(parent) != nullptr;
}

// The library numbers a list one too high, unless it starts at 1.
void correct_start(cmark_node* list) {
  const int start = cmark_node_get_list_start(list);
  if (cmark_node_get_list_type(list) != CMARK_ORDERED_LIST || start == 1) return;
  std::string counter = "enumi";
  for (auto* above = cmark_node_parent(list); above != nullptr; above = cmark_node_parent(above)) {
    if (cmark_node_get_list_type(above) == CMARK_ORDERED_LIST) counter += 'i';
  }
  cmark_node* const block = with_children_of(list, cmark_node_new(CMARK_NODE_CUSTOM_BLOCK));
  const std::string opening =
      fmt::format("\\begin{{enumerate}}\\setcounter{{{}}}{{{}}}", counter, start - 1);
  cmark_node_set_on_enter(block, opening.c_str());
  cmark_node_set_on_exit(block, "\\end{enumerate}");
  replace_node(list, block);
}

// The library renders most of a tree. This rewrites the nodes that it would drop or get wrong.
class Converter {
 public:
  Converter(std::string_view markdown, const Path& folder, const text::Observer::Message& warn)
      : prose_(formulas_.hide(markdown)), folder_(folder), warn_(warn) {}

  Statement convert(const std::string& title, const std::string& fallback) {
    const MarkdownTree document = parse_markdown(prose_);
    const MarkdownTree heading(cmark_node_new(CMARK_NODE_PARAGRAPH), cmark_node_free);
    cmark_node* const first = cmark_node_first_child(document.get());
    if (cmark_node_get_heading_level(first) == 1) {
      if (title.empty()) with_children_of(first, heading.get());
      cmark_node_free(first);
    }
    if (cmark_node_first_child(heading.get()) == nullptr) {
      const std::string words = on_one_line(title.empty() ? fallback : title);
      cmark_node_append_child(heading.get(), text_node(formulas_.hide_symbols(words)));
    }
    statement_.title = on_one_line(formulas_.as_written(words_in(heading.get())));

    const std::string name = formulas_.as_latex(latex_of(heading.get()));
    const std::string plain_name =
        name == statement_.title ? "" : fmt::format("%% plainproblemname: {}\n", statement_.title);
    statement_.latex = fmt::format("{}\\problemname{{{}}}\n\n{}\n", plain_name, name,
                                   formulas_.as_latex(latex_of(document.get())));
    return std::move(statement_);
  }

 private:
  std::string latex_of(cmark_node* root) {
    rewrite(root);
    return rendered(root);
  }

  void rewrite(cmark_node* node) {
    if (std::string_view(cmark_node_get_type_string(node)) == "table")
      return replace_node(node, paragraph_of(command_node(tabular_of(node))));
    for (cmark_node* child = cmark_node_first_child(node); child != nullptr;)
      rewrite(std::exchange(child, cmark_node_next(child)));
    switch (cmark_node_get_type(node)) {
      case CMARK_NODE_HEADING: {
        const bool is_minor = cmark_node_get_heading_level(node) > 2;
        cmark_node* const command = command_node(is_minor ? "\\subsection*{" : "\\section*{", "}");
        return replace_node(node, paragraph_of(with_children_of(node, command)));
      }
      case CMARK_NODE_THEMATIC_BREAK:  // the library's rule does not compile
        return replace_node(node, paragraph_of(command_node("\\noindent\\hrulefill")));
      case CMARK_NODE_LIST:
        return correct_start(node);
      case CMARK_NODE_TEXT:
        cmark_node_set_literal(node, with_typeset_apostrophes(words_in(node)).c_str());
        return;
      case CMARK_NODE_CODE:
        return replace_node(node, command_node(inline_code_of(node)));
      case CMARK_NODE_CODE_BLOCK:
        return rewrite_code_block(node);
      case CMARK_NODE_LINK:
        cmark_node_set_url(node, url_of(node).c_str());
        return;
      case CMARK_NODE_HTML_INLINE:
        return replace_node(node, html_as_text(node));
      case CMARK_NODE_HTML_BLOCK:
        return replace_node(node, paragraph_of(html_as_text(node)));
      case CMARK_NODE_IMAGE:
        return replace_node(node, image_at(text::replaced(url_of(node), "%20", " ")));
      default:
        return;
    }
  }

  std::string url_of(cmark_node* node) const {
    return formulas_.as_written(cmark_node_get_url(node));
  }

  // Any code at all, with its symbols as formulas.
  std::string typewritten(std::string_view code) {
    const MarkdownTree node(cmark_node_new(CMARK_NODE_CODE), cmark_node_free);
    cmark_node_set_literal(node.get(),
                           with_typeset_apostrophes(formulas_.hide_symbols(code)).c_str());
    return rendered(node.get());
  }

  // Only \verb keeps quotation marks straight on a web page.
  std::string inline_code_of(cmark_node* node) {
    const std::string code = formulas_.as_written(words_in(node));
    if (code.find_first_of("'`") != std::string::npos && may_be_verbatim(node) &&
        formulas_.hide_symbols(code) == code) {
      for (const char fence : {'|', '!', '@', '+'}) {
        if (code.find(fence) == std::string::npos)
          return fmt::format("\\verb{0}{1}{0}", fence, code);
      }
    }
    return typewritten(code);
  }

  // A verbatim block cannot hold the words that end it, nor symbols that its font lacks.
  void rewrite_code_block(cmark_node* node) {
    const std::string code = formulas_.as_written(words_in(node));
    if (code.find("verbatim") == std::string::npos && formulas_.hide_symbols(code) == code) {
      cmark_node_set_literal(node, code.c_str());
      return;
    }
    std::vector<std::string> lines;
    for (const std::string_view line : text::lines_of(code))
      lines.push_back(text::replaced(typewritten(line.empty() ? " " : line), " ", "~"));
    replace_node(
        node, paragraph_of(command_node(fmt::format("\\noindent{}", fmt::join(lines, "\\\\\n")))));
  }

  // It is often no HTML at all, as in "a<b and c>d".
  cmark_node* html_as_text(cmark_node* node) const {
    const std::string html(text::trimmed(words_in(node)));
    warn_(fmt::format("statement.md: LaTeX has no HTML, so {} is shown as it is typed",
                      text::in_quotes(formulas_.as_written(html))));
    return text_node(with_typeset_apostrophes(html));
  }

  cmark_node* image_at(const std::string& url) {
    const std::string extension = text::lower_case(Path(url).extension().string());
    const bool is_usual =
        extension == ".png" || extension == ".jpg" || extension == ".jpeg" || extension == ".pdf";
    const Path file = folder_ / url;
    if (!is_usual || url.find("://") != std::string::npos ||
        *fs::proximate(file, folder_).begin() == "..") {
      throw text::Error(fmt::format(
          "statement.md: the image {} must be a PNG, JPEG or PDF file in the problem's folder",
          text::in_quotes(url)));
    }
    const std::string name = free_name(statement_.images, "", Path(url).stem().string(), extension);
    statement_.images[name] = os::read_file(file);
    statement_.image_files.push_back(file);
    return command_node(fmt::format("\\includegraphics[width=0.5\\textwidth]{{{}}}", name));
  }

  // The library would make a float of it, which LaTeX moves away from its text.
  std::string tabular_of(cmark_node* table) {
    std::string columns;
    for (const std::uint8_t alignment : std::span(cmark_gfm_extensions_get_table_alignments(table),
                                                  cmark_gfm_extensions_get_table_columns(table)))
      columns += alignment == 0 ? 'l' : static_cast<char>(alignment);
    std::string body;
    for (auto* row = cmark_node_first_child(table); row != nullptr; row = cmark_node_next(row)) {
      std::vector<std::string> cells;
      for (auto* cell = cmark_node_first_child(row); cell != nullptr; cell = cmark_node_next(cell))
        cells.push_back(latex_of(paragraph_with_children_of(cell).get()));
      if (cells[0].starts_with('*')) cells[0].insert(0, "{}");  // or the \\ above would take it
      body += fmt::format("{} \\\\{}\n", fmt::join(cells, " & "), body.empty() ? " \\hline" : "");
    }
    return fmt::format("\\begin{{tabular}}{{{}}}\n{}\\end{{tabular}}", columns, body);
  }

  Formulas formulas_;
  std::string prose_;
  const Path& folder_;
  const text::Observer::Message& warn_;
  Statement statement_;
};

}  // namespace

Statement statement_of(std::string_view markdown, const std::string& title,
                       const std::string& fallback, const Path& folder,
                       const text::Observer::Message& warn) {
  text::require_utf8("statement.md", markdown);
  std::string shown = without_comments(std::string(markdown));
  Statement statement = Converter(shown, folder, warn).convert(title, fallback);
  statement.markdown = std::move(shown);
  return statement;
}

}  // namespace clove::setter
