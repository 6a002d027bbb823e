#include "guess/names.hpp"

#include <algorithm>
#include <set>

#include "text/strings.hpp"

namespace clove::guess {
namespace {

// The l <= r of "l r", if the line has just one such pair.
const Rule* range_on(const Part& line, const RuleSet& rules) {
  std::vector<const Rule*> found;
  for (const Column* column : line.columns) {
    for (const Rule* rule : rules.all(Rule::Kind::at_least, *column)) {
      if (rule->other != column) found.push_back(rule);
    }
  }
  return found.size() == 1 && found[0]->other == found[0]->column->earlier.back() ? found[0]
                                                                                  : nullptr;
}

// One letter each, the best first.
std::string_view letters_for(const Column& column, const Part& line, const Part* parent,
                             const RuleSet& rules) {
  if (column.role == Column::Role::tests) return "t";
  if (column.counts()) return "nmkqhwc";
  if (column.type == Column::Type::word) return column.length.most == 1 ? "cdef" : "stuvw";
  const Rule* high = rules.find(Rule::Kind::at_most, column);
  const bool is_permutation =
      rules.find(Rule::Kind::distinct, column) && high && high->other == column.list->plain();
  if (is_permutation || rules.find(Rule::Kind::parents, column)) return "pqabc";
  if (column.list) return "abcdefg";
  if (line.is_edge()) return column.role == Column::Role::vertex ? "uv" : "wcxyz";
  if (const Rule* range = range_on(line, rules)) {
    if (range->other == &column) return "lxa";
    if (range->column == &column) return "ryb";
  }
  const bool follows_size = !column.earlier.empty() && column.earlier.back()->counts();
  if (!parent && follows_size) return "kxyzw";
  return !parent ? "abcdefgh" : "xyzwuvabcdef";
}

}  // namespace

void name_columns(Outline& outline) {
  const RuleSet rules(outline.rules, bits::likely);
  std::set<std::string> taken;
  const auto name = [&taken](Column& column, std::string_view letters) {
    for (std::size_t i = 0; column.name.empty(); ++i) {
      std::string candidate{letters[i % letters.size()]};
      if (i >= letters.size()) candidate += std::to_string(i / letters.size() + 1);
      if (taken.insert(candidate).second) column.name = candidate;
    }
  };
  outline.for_each_part([&](const Part& part, const Part* parent) {
    if (part.turn) name(*part.turn, "j");
    if (part.turns.unprinted) part.turns.unprinted->name = "turns";
    for (Column* column : part.columns) {
      if (column->type == Column::Type::literal) continue;
      name(*column, letters_for(*column, part, parent, rules));
      if (column->length.unprinted)
        column->length.unprinted->name =
            with_names(fmt::format("len({})", column->item()), column, nullptr);
      if (column->list && column->list->unprinted)
        column->list->unprinted->name = fmt::format("len({})", column->name);
    }
  });
}

}  // namespace clove::guess
