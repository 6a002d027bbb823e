#include "shape/layout.hpp"

#include <algorithm>
#include <set>

#include "shape/outlook.hpp"
#include "shape/pattern_lengths.hpp"

namespace clove::shape {
namespace {

class Layout {
 public:
  explicit Layout(Syntax& syntax) : syntax_(syntax), nothing_drawn_(syntax) {}

  void study(Block& block, bool ends_input) {
    const Statement* next = nullptr;  // the next that prints
    bool only_requires_between = true;
    // NOLINTNEXTLINE(modernize-loop-convert)
    for (auto it = block.statements.rbegin(); it != block.statements.rend(); ++it) {
      Statement& statement = *it;
      const bool is_last = ends_input && next == nullptr;
      for (const Item& item : statement.items) study_item(item);
      if (statement.unprinted_count)
        study_ending(statement, is_last, only_requires_between ? next : nullptr);
      if (statement.kind == Statement::Kind::one_of) study_branches(statement);
      for (Block& inner : statement.blocks)
        study(inner, is_last && statement.kind == Statement::Kind::conditional);
      if (statement.kind < Statement::Kind::require) next = &statement;
      if (statement.kind != Statement::Kind::require) only_requires_between = next == &statement;
    }
  }

 private:
  [[nodiscard]] choice::Range counts_of(const Pattern& repeat) const {
    const Outlook outlook(nothing_drawn_);
    const Wide low = outlook.later(repeat.low).low;
    const Wide high = outlook.later(repeat.high).high;
    if (high < std::max<Wide>(low, 0)) throw ShapeError{repeat.low.at, "no count is in this range"};
    return {static_cast<std::int64_t>(std::clamp<Wide>(low, 0, max_values)),
            static_cast<std::int64_t>(std::min<Wide>(high, max_values))};
  }

  void study_item(const Item& item) {
    bool may_be_empty = item.kind == Item::Kind::word && item.unprinted_length &&
                        syntax_.variables[*item.unprinted_length].extremes.low <= 0;
    if (item.kind == Item::Kind::match || item.kind == Item::Kind::matches) {
      const choice::Range lengths =
          lengths_of(item.pattern, [this](const Pattern& repeat) { return counts_of(repeat); });
      may_be_empty = lengths.low == 0;
      if (item.kind == Item::Kind::match) {
        Variable& length = syntax_.variables[syntax_.variables[item.variable].length];
        length.low = constant(lengths.low);
        length.high = constant(lengths.high);
        length.extremes = {lengths.low, lengths.high};
      }
      if (!item.ends_line && item.pattern.may_hold(' ')) syntax_.ambiguity = item.at;
    }
    if (may_be_empty && item.kind == Item::Kind::matches)
      throw ShapeError{item.at,
                       "the words of a list cannot be empty, but this pattern allows that"};
    if (may_be_empty && !item.ends_line)
      throw ShapeError{item.at, "a word that may be empty must be last on its line"};
  }

  void study_ending(Statement& repeat, bool is_last, const Statement* next) {
    const Statement* const first = first_printing(repeat.blocks[0]);
    if (first == nullptr)
      throw ShapeError{repeat.at, "these turns print nothing, so they cannot be counted"};
    if (!is_last && next != nullptr && next->kind == Statement::Kind::line) {
      repeat.ending = Statement::Ending::follower_fits;
      repeat.follower = next;
      repeat.last_line = fixed_text_of(*next);
    } else if (!is_last) {
      repeat.ending = Statement::Ending::turn_does_not_fit;
    }
    const bool always_prints = first->kind == Statement::Kind::line ||
                               (first->kind == Statement::Kind::one_of && has_keywords(*first));
    if (!always_prints || (!is_last && repeat.last_line.empty())) syntax_.ambiguity = repeat.at;
  }

  // With its line end; or nothing, if the line has a value.
  static std::string fixed_text_of(const Statement& line) {
    std::string text;
    for (const Item& item : line.items) {
      if (item.kind != Item::Kind::literal) return {};
      text += (text.empty() || item.text.empty() ? "" : " ") + item.text;
    }
    return text + '\n';
  }

  static bool has_keywords(const Statement& one_of) {
    std::set<std::string_view> keywords;
    return std::ranges::all_of(one_of.blocks, [&keywords](const Block& branch) {
      return !keyword_of(branch).empty() && keywords.insert(keyword_of(branch)).second;
    });
  }

  // The first branch that fits is taken, which matters only if later lines depend on it.
  void study_branches(Statement& one_of) {
    for (Block& branch : one_of.blocks) {
      for (Statement& statement : branch.statements) {
        if (statement.kind != Statement::Kind::require) break;
        statement.opens_branch = true;
      }
    }
    one_of.has_keywords = has_keywords(one_of);
    if (one_of.has_keywords) return;
    bool matters = std::ranges::any_of(one_of.blocks, [](const Block& branch) {
      return branch.statements.size() > 1 || branch.statements[0].kind != Statement::Kind::line;
    });
    for (Id id = one_of.first_variable; id < one_of.end_variable; ++id)
      matters |= !syntax_.variables[id].terms.empty() || !syntax_.variables[id].memories.empty();
    if (matters) syntax_.ambiguity = one_of.at;
  }

  Syntax& syntax_;
  State nothing_drawn_;
};

}  // namespace

void study_layout(Syntax& syntax) { Layout(syntax).study(syntax.top, /*ends_input=*/true); }

}  // namespace clove::shape
