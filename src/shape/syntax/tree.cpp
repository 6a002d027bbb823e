#include "shape/syntax/tree.hpp"

#include <algorithm>
#include <set>

namespace clove::shape {

bool Pattern::may_hold(char letter) const {
  return letters.find(letter) != std::string::npos ||
         std::ranges::any_of(parts,
                             [letter](const Pattern& part) { return part.may_hold(letter); });
}

std::span<const Block> Statement::blocks() const {
  if (const auto* const repeat = as<Repeat>()) return {&repeat->body, 1};
  if (const auto* const one_of = as<OneOf>()) return one_of->branches;
  if (const auto* const conditional = as<Conditional>()) return conditional->branches;
  if (const auto* const graph = as<GraphLines>()) return {&graph->rest_of_line, 1};
  return {};
}

std::string_view keyword_of(const Line& line) {
  const Literal* const first =
      line.items.empty() ? nullptr : std::get_if<Literal>(line.items.data());
  if (first == nullptr) return {};
  return std::string_view(first->text).substr(0, first->text.find(' '));
}

std::string_view keyword_of(const Block& block) {
  const Statement* const first = first_printing(block);
  return first != nullptr && first->as<Line>() ? keyword_of(*first->as<Line>()) : "";
}

bool has_keywords(const OneOf& one_of) {
  std::set<std::string_view> keywords;
  return std::ranges::all_of(one_of.branches, [&keywords](const Block& branch) {
    return !keyword_of(branch).empty() && keywords.insert(keyword_of(branch)).second;
  });
}

const Statement* first_printing(const Block& block) {
  for (const Statement& statement : block.statements) {
    if (statement.prints()) return &statement;
  }
  return nullptr;
}

std::string Syntax::place_of(text::Position at) const {
  return fmt::format("{}:{}", text::printable(name), at.line);
}

}  // namespace clove::shape
