#include "page/document.hpp"

#include <algorithm>

#include "text/embedded.hpp"
#include "text/split.hpp"
#include "text/strings.hpp"

namespace clove::page {
namespace {

Markup with_text(const char* tag, std::string_view text) {
  return Markup::element(tag, {}, Markup::text(text));
}

Markup markup_of(const text::Table& table) {
  Markup head;
  Markup body;
  for (const std::vector<std::string>& row : table.rows) {
    const bool is_header = &row == table.rows.data();
    Markup cells;
    for (std::size_t i = 0; i < row.size(); ++i) {
      const char* const look = row.size() == 1             ? "remark"
                               : table.alignment[i] == 'r' ? "number"
                                                           : "";
      const std::string span = row.size() == 1 ? std::to_string(table.alignment.size()) : "";
      cells += Markup::element(is_header ? "th" : "td", {{"class", look}, {"colspan", span}},
                               Markup::text(row[i]));
    }
    (is_header ? head : body) += Markup::element("tr", {}, cells);
  }
  Markup parts = Markup::element("thead", {}, head);
  parts += Markup::element("tbody", {}, body);
  return Markup::element("div", {{"class", "table"}}, Markup::element("table", {}, parts));
}

}  // namespace

Window::Window(std::size_t count, std::size_t centre, std::size_t most)
    : begin(std::min(centre - std::min(centre, most / 2), count - std::min(count, most))),
      end(std::min(count, begin + most)) {}

void add_gap(text::Table& table, std::uint64_t count, std::string_view noun) {
  if (count > 0)
    table.rows.push_back({fmt::format("... {} not shown ...", text::counted(count, noun))});
}

std::string text_of(const Document& document) {
  std::string text;
  for (const Section& section : document.sections) {
    if (!section.heading.empty())
      text += fmt::format("{}{}\n{}\n", text.empty() ? "" : "\n", section.heading,
                          std::string(section.heading.size(), '-'));
    for (const std::string& paragraph : section.paragraphs)
      text += text::wrapped(text::printable(paragraph));
    if (!section.table.rows.empty()) text += '\n' + text::aligned(section.table);
  }
  return text;
}

std::string html_of(const Document& document) {
  Markup body = with_text("h1", document.title);
  for (const Section& section : document.sections) {
    body += with_text("h2", section.heading);
    for (const std::string& paragraph : section.paragraphs) body += with_text("p", paragraph);
    for (const Figure& figure : section.figures) {
      Markup inside = figure.picture;
      body += Markup::element("figure", {}, inside += with_text("figcaption", figure.caption));
    }
    if (!section.table.rows.empty()) body += markup_of(section.table);
  }
  return fmt::format("{}{}<style>\n{}</style>\n</head>\n{}</html>\n", R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
)",
                     with_text("title", document.title).source(),
                     text::embedded("src/page/style.css"),
                     Markup::element("body", {}, Markup::element("main", {}, body)).source());
}

}  // namespace clove::page
