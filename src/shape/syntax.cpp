#include "shape/syntax.hpp"

#include <algorithm>

namespace clove::shape {

bool Pattern::may_hold(char letter) const {
  return letters.find(letter) != std::string::npos ||
         std::ranges::any_of(parts,
                             [letter](const Pattern& part) { return part.may_hold(letter); });
}

std::string_view keyword_of(const Statement& line) {
  if (line.items.empty() || line.items[0].kind != Item::Kind::literal) return {};
  const std::string_view words = line.items[0].text;
  return words.substr(0, words.find(' '));
}

std::string_view keyword_of(const Block& block) {
  const Statement* const first = first_printing(block);
  return first != nullptr ? keyword_of(*first) : "";
}

const Statement* first_printing(const Block& block) {
  for (const Statement& statement : block.statements) {
    if (statement.kind < Statement::Kind::require) return &statement;
  }
  return nullptr;
}

std::string Syntax::place_of(text::Position at) const {
  return fmt::format("{}:{}", text::printable(name), at.line);
}

}  // namespace clove::shape
