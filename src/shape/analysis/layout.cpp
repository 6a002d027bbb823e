#include "shape/analysis/layout.hpp"

#include <algorithm>

namespace clove::shape {
namespace {

// With its line end; or nothing, if the line has a value.
std::string fixed_text_of(const Line& line) {
  std::string text;
  for (const Item& item : line.items) {
    const auto* const literal = std::get_if<Literal>(&item);
    if (literal == nullptr) return {};
    text += (text.empty() || literal->text.empty() ? "" : " ") + literal->text;
  }
  return text + '\n';
}

class LayoutFinder {
 public:
  LayoutFinder(const Syntax& syntax, const std::vector<Uses>& uses, const Extremes& extremes)
      : uses_(uses), extremes_(extremes) {
    layout_.endings.resize(syntax.loops.size());
    study(syntax.top, /*ends_input=*/true);
  }

  [[nodiscard]] const Layout& layout() const { return layout_; }

 private:
  void study(const Block& block, bool ends_input) {
    bool is_last = ends_input;       // nothing prints after the statement
    const Line* follower = nullptr;  // the next line, if only `require` stands between
    // NOLINTNEXTLINE(modernize-loop-convert)
    for (auto it = block.statements.rbegin(); it != block.statements.rend(); ++it) {
      const Statement& statement = *it;
      if (const auto* const line = statement.as<Line>()) {
        for (const Item& item : line->items) study_item(item, &item == &line->items.back());
      }
      if (const auto* const repeat = statement.as<Repeat>(); repeat && repeat->counting.unprinted)
        study_ending(*repeat, is_last, follower);
      if (const auto* const one_of = statement.as<OneOf>();
          one_of && !has_keywords(*one_of) && branch_matters(statement))
        layout_.ambiguity = one_of->at;
      for (const Block& inner : statement.blocks())
        study(inner, is_last && statement.as<Conditional>());
      if (statement.prints()) is_last = false;
      if (!statement.as<Require>()) follower = statement.as<Line>();
    }
  }

  [[nodiscard]] bool may_be_empty(const Match& match) const {
    return extremes_.match_lengths.at(match.variable).low == 0;
  }

  void study_item(const Item& item, bool ends_line) {
    const char* const must_be_last = "a word that may be empty must be last on its line";
    if (const auto* const list = std::get_if<MatchList>(&item); list && may_be_empty(list->word))
      throw ShapeError{list->word.at,
                       "the words of a list cannot be empty, but this pattern allows that"};
    if (const auto* const match = std::get_if<Match>(&item)) {
      if (!ends_line && may_be_empty(*match)) throw ShapeError{match->at, must_be_last};
      const bool is_spaced = match->pattern.may_hold(' ');
      layout_.has_spaced_words |= is_spaced;
      if (!ends_line && is_spaced) layout_.ambiguity = match->at;
    }
    if (const auto* const word = std::get_if<Sequence>(&item)) {
      layout_.has_spaced_words |= word->is_spaced();
      const std::optional<Id> length = word->counting.unprinted;
      if (!ends_line && length && extremes_.variables[*length].low <= 0)
        throw ShapeError{word->at, must_be_last};
    }
  }

  void study_ending(const Repeat& repeat, bool is_last, const Line* follower) {
    const Statement* const first = first_printing(repeat.body);
    if (first == nullptr)
      throw ShapeError{repeat.at, "these turns print nothing, so they cannot be counted"};
    Ending& ending = layout_.endings[repeat.counting.loop];
    if (follower != nullptr) {
      ending = {Ending::Kind::follower_fits, follower, fixed_text_of(*follower)};
    } else if (!is_last) {
      ending.kind = Ending::Kind::turn_does_not_fit;
    }
    const bool always_prints =
        first->as<Line>() || (first->as<OneOf>() && has_keywords(*first->as<OneOf>()));
    if (!always_prints || (!is_last && ending.last_line.empty())) layout_.ambiguity = repeat.at;
  }

  // The first branch that fits is taken, which matters only if later lines depend on it.
  [[nodiscard]] bool branch_matters(const Statement& one_of) const {
    for (Id id = one_of.first_variable; id < one_of.end_variable; ++id) {
      if (!uses_[id].terms.empty() || !uses_[id].prev_slots.empty()) return true;
    }
    return std::ranges::any_of(one_of.blocks(), [](const Block& branch) {
      return branch.statements.size() > 1 || !branch.statements[0].as<Line>();
    });
  }

  const std::vector<Uses>& uses_;
  const Extremes& extremes_;
  Layout layout_;
};

}  // namespace

Layout find_layout(const Syntax& syntax, const std::vector<Uses>& uses, const Extremes& extremes) {
  return LayoutFinder(syntax, uses, extremes).layout();
}

}  // namespace clove::shape
