// The half of the generator that makes one line. generator.cpp has the half that arranges lines.
#pragma once

#include <functional>

#include "choice/choices.hpp"
#include "shape/generating/advice.hpp"
#include "shape/generating/steering.hpp"
#include "shape/generating/structures.hpp"
#include "shape/generating/suggestions.hpp"
#include "shape/walking/walker.hpp"

namespace clove::shape {

class ItemDrawer : protected Walker {
 protected:
  ItemDrawer(const Analysis& analysis, choice::Choices& choices);

  // Draws a number, or a length or count that is not printed.
  std::optional<std::int64_t> draw_number(Id variable);
  void put(std::int64_t number);
  void open_list(Id loop, std::int64_t first_label);
  // The choice on which the expression depends.
  [[nodiscard]] choice::Place place_of(const Expression& expression) const;
  // Draws a part of the input, and draws it again if that gives up.
  virtual bool retry(const std::function<bool()>& try_once) = 0;
  bool give_up(text::Position at, std::string message);

  const Analysis& analysis_;
  choice::Choices& choices_;
  Suggestions suggest_;
  Structures structures_;
  Steering steering_;
  Advice advice_;
  std::int64_t aim_;  // the length of lists
  std::string text_;
  bool mid_line_ = false;
  std::int64_t draws_ = 0;
  std::int64_t largest_size_ = 0;  // that has been drawn
  ShapeError obstacle_;            // the latest reason for giving up

 private:
  bool literal(const Literal& item) override;
  bool scalar(const Scalar& item) override;
  bool sequence(const Sequence& item) override;
  bool match(const Match& item) override;
  bool match_list(const MatchList& item) override;
  bool pick(const Pick& item) override;
  void end_line() override;

  void separate();
  void put_value(const Variable& variable, std::int64_t value);
  std::optional<choice::Range> usable_range(Id variable);
  template <class DrawAll>
  bool draw_list(Id variable, const Counting& counting, const DrawAll& draw_all);
  std::optional<std::string> draw_match(const Match& item);
  bool draw_list_word(const MatchList& item);
  bool draw_elements(const Sequence& item, Turns turns);
  std::optional<std::int64_t> draw(Id variable, choice::Range range, std::int64_t suggestion,
                                   ElementRules* rules = nullptr);
  bool refuse(Id variable);
  bool is_unique(Id variable);

  std::vector<choice::Place> places_;  // of each number's latest choice
};

}  // namespace clove::shape
