#include "guess/names.hpp"

#include <algorithm>
#include <set>

#include "text/strings.hpp"

namespace clove::guess {
namespace {

// The r of "l r", if the line has just one such pair.
const Column* end_of_range(const Part& line) {
  const auto has_lower = [](const Column* column) { return column->low.column != nullptr; };
  if (std::ranges::count_if(line.columns, has_lower) != 1) return nullptr;
  const Column* end = *std::ranges::find_if(line.columns, has_lower);
  return end->low.column == end->earlier.back() ? end : nullptr;
}

// One letter each, the best first.
std::string_view letters_for(const Column& column, const Part& line, const Part* parent) {
  if (column.role == Column::Role::tests) return "t";
  if (column.counts()) return "nmkqhwc";
  if (column.type == Column::Type::word) return column.length.most == 1 ? "cdef" : "stuvw";
  const bool is_permutation = column.is_distinct && column.list && column.high.column &&
                              column.high.column == column.list->plain();
  if (is_permutation || column.holds_parents) return "pqabc";
  if (column.list) return "abcdefg";
  if (parent && parent->kind == Part::Kind::graph) return "wcxyz";
  if (const Column* end = end_of_range(line); end && (end == &column || end->low.column == &column))
    return end == &column ? "ryb" : "lxa";
  const bool follows_size = !column.earlier.empty() && column.earlier.back()->counts();
  if (!parent && follows_size) return "kxyzw";
  return !parent ? "abcdefgh" : "xyzwuvabcdef";
}

class Namer {
 public:
  void name_all(const std::vector<Part>& parts, const Part* parent) {
    for (const Part& part : parts) {
      // The branches of a `one of` do not see each other, so they can share names.
      const std::set<std::string> taken_before = taken_;
      if (part.turn) name(*part.turn, "j");
      for (const Column* column : part.columns) {
        if (column->type != Column::Type::literal)
          name(*column, letters_for(*column, part, parent));
      }
      name_all(part.body, &part);
      if (parent && parent->kind == Part::Kind::one_of) taken_ = taken_before;
    }
  }

  std::map<const Column*, std::string> names;

 private:
  void name(const Column& column, std::string_view letters) {
    for (int round = 1;; ++round) {
      for (const char letter : letters) {
        const std::string name =
            round == 1 ? std::string{letter} : fmt::format("{}{}", letter, round);
        if (!taken_.insert(name).second) continue;
        names[&column] = name;
        return;
      }
    }
  }

  std::set<std::string> taken_;
};

}  // namespace

std::map<const Column*, std::string> names_for(const Outline& outline) {
  Namer namer;
  namer.name_all(outline.parts, nullptr);
  return namer.names;
}

}  // namespace clove::guess
