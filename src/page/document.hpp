// An explanation, which can be shown as text or as one self-contained page.
#pragma once

#include <vector>

#include "page/markup.hpp"
#include "text/columns.hpp"

namespace clove::page {

struct Figure {
  Markup picture;
  std::string caption;
};

struct Section {
  std::string heading;
  std::vector<std::string> paragraphs;
  text::Table table = {};
  std::vector<Figure> figures = {};
};

// The first section can stand alone.
struct Document {
  std::string title;
  std::vector<Section> sections;
};

// The part [begin, end) of `count` things that has at most `most` of them, round `centre`.
struct Window {
  Window(std::size_t count, std::size_t centre, std::size_t most);

  std::size_t begin;
  std::size_t end;
};

// A row that stands for `count` rows, if there are any.
void add_gap(text::Table& table, std::uint64_t count, std::string_view noun);

std::string text_of(const Document& document);
std::string html_of(const Document& document);

}  // namespace clove::page
