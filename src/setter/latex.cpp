#include "setter/latex.hpp"

#include <cmark.h>

#include <algorithm>
#include <memory>

#include "setter/file_names.hpp"
#include "setter/formulas.hpp"
#include "text/split.hpp"

namespace clove::setter {
namespace {

using Tree = std::unique_ptr<cmark_node, decltype(&cmark_node_free)>;

Tree parsed(std::string_view markdown) {
  return {cmark_parse_document(markdown.data(), markdown.size(), CMARK_OPT_SMART), cmark_node_free};
}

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

std::string words_in(cmark_node* node) {
  const char* const literal = cmark_node_get_literal(node);
  std::string words = literal != nullptr ? literal : "";
  for (auto* child = cmark_node_first_child(node); child != nullptr; child = cmark_node_next(child))
    words += words_in(child);
  return words;
}

// Of one row of a table.
std::vector<std::string> cells_in(std::string_view row) {
  row = text::trimmed(row);
  if (row.starts_with('|')) row.remove_prefix(1);
  const std::string lines = text::replaced(text::replaced(row, "|", "\n"), "\\\n", "|");
  std::vector<std::string> cells;
  for (const std::string_view cell : text::lines_of(lines)) cells.emplace_back(text::trimmed(cell));
  return cells;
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

bool is_rule_of_table(std::string_view line) {
  return line.find_first_not_of("|-: \t") == std::string_view::npos &&
         line.find('|') != std::string_view::npos && line.find('-') != std::string_view::npos;
}

// The library renders most of a tree. This rewrites the nodes that it would drop or get wrong.
class Converter {
 public:
  Converter(std::string_view markdown, const Path& folder, const text::Observer::Message& warn)
      : prose_(formulas_.hide(markdown)), folder_(folder), warn_(warn) {}

  Statement convert(const std::string& title, const std::string& fallback) {
    const Tree document = parsed(prose_);
    Tree heading(cmark_node_new(CMARK_NODE_PARAGRAPH), cmark_node_free);
    cmark_node* const first = cmark_node_first_child(document.get());
    if (cmark_node_get_heading_level(first) == 1) {
      if (title.empty()) with_children_of(first, heading.get());
      cmark_node_free(first);
    }
    if (cmark_node_first_child(heading.get()) == nullptr)
      cmark_node_append_child(heading.get(),
                              text_node(formulas_.hide(title.empty() ? fallback : title)));
    statement_.title = formulas_.as_written(words_in(heading.get()));

    const std::string name = formulas_.as_latex(latex_of(heading.get()));
    const std::string plain_name =
        name == statement_.title ? "" : fmt::format("%% plainproblemname: {}\n", statement_.title);
    replace_tables(document.get());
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
      case CMARK_NODE_CODE:
      case CMARK_NODE_CODE_BLOCK:
        cmark_node_set_literal(node, formulas_.as_written(words_in(node)).c_str());
        return;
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

  // It is often no HTML at all, as in "a<b and c>d".
  cmark_node* html_as_text(cmark_node* node) const {
    const std::string html(text::trimmed(words_in(node)));
    if (html.starts_with("<!--") && html.ends_with("-->")) return text_node("");
    warn_(fmt::format("statement.md: LaTeX has no HTML, so {} is shown as it is typed",
                      text::in_quotes(formulas_.as_written(html))));
    return text_node(html);
  }

  cmark_node* image_at(const std::string& url) {
    const std::string extension = text::lower_case(Path(url).extension().string());
    const bool is_usual =
        extension == ".png" || extension == ".jpg" || extension == ".jpeg" || extension == ".pdf";
    if (!is_usual || url.find("://") != std::string::npos) {
      throw text::Error(fmt::format(
          "statement.md: the image {} must be a PNG, JPEG or PDF file in the problem's folder",
          text::in_quotes(url)));
    }
    const std::string name = free_name(statement_.images, "", Path(url).stem().string(), extension);
    statement_.images[name] = os::read_file(folder_ / url);
    return command_node(fmt::format("\\includegraphics[width=0.5\\textwidth]{{{}}}", name));
  }

  // CommonMark has no tables, so the library takes one for a paragraph.
  void replace_tables(cmark_node* document) {
    const std::vector<std::string_view> lines = text::lines_of(prose_);
    for (cmark_node* next = cmark_node_first_child(document); next != nullptr;) {
      cmark_node* const node = std::exchange(next, cmark_node_next(next));
      const int start = cmark_node_get_start_line(node);
      const int end = cmark_node_get_end_line(node);
      if (cmark_node_get_type(node) != CMARK_NODE_PARAGRAPH || end <= start) continue;
      const std::vector<std::string_view> rows(lines.begin() + start - 1, lines.begin() + end);
      if (is_rule_of_table(rows[1])) replace_node(node, paragraph_of(command_node(table_of(rows))));
    }
  }

  std::string table_of(std::vector<std::string_view> rows) {
    std::string columns;
    for (const std::string& rule : cells_in(rows[1]))
      columns += !rule.ends_with(':') ? 'l' : rule.starts_with(':') ? 'c' : 'r';
    rows.erase(rows.begin() + 1);
    std::string body;
    for (const std::string_view row : rows) {
      std::vector<std::string> cells = cells_in(row);
      for (std::string& cell : cells) cell = latex_of_cell(cell);
      if (cells.size() > columns.size()) columns.resize(cells.size(), 'l');
      body += fmt::format("{} \\\\{}\n", fmt::join(cells, " & "), body.empty() ? " \\hline" : "");
    }
    return fmt::format("\\begin{{tabular}}{{{}}}\n{}\\end{{tabular}}", columns, body);
  }

  // Inside a heading, a cell such as "-" or "1." starts no list.
  std::string latex_of_cell(const std::string& cell) {
    const Tree document = parsed(fmt::format("# {} #", cell));
    const Tree content(with_children_of(cmark_node_first_child(document.get()),
                                        cmark_node_new(CMARK_NODE_PARAGRAPH)),
                       cmark_node_free);
    return latex_of(content.get());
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
  if (!text::is_utf8(markdown)) throw text::Error("statement.md is not in UTF-8; save it so");
  return Converter(markdown, folder, warn).convert(title, fallback);
}

}  // namespace clove::setter
