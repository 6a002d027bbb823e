// Which name means what while a shape is parsed, and what each `require` implies for earlier lines.
#pragma once

#include <map>

#include "shape/lexer.hpp"

namespace clove::shape {

class Scopes {
 public:
  explicit Scopes(Syntax& syntax) : syntax_(syntax) {}

  Syntax& syntax() { return syntax_; }

  // The lines of a `one of` are alternatives: sum(x) after it adds the x of each.
  void open(text::Position at, std::optional<Id> loop = {}, bool holds_alternatives = false);
  // Gives the sums that start from 0 where the scope does.
  std::vector<Id> close();

  // A variable with no name is not seen by the shape. A list's loop is the innermost round it.
  Id add_variable(Variable variable, std::optional<Id> own_loop = {});
  void make_visible(const Token& name, Id variable);
  Id add_loop(Loop loop);

  // Inside sum(), names of blocks that have ended are seen too.
  [[nodiscard]] Id find(const Token& name, bool in_sum) const;
  Expression add_sum(const Expression& value);

  // The least and the most of an expression, were each variable at its own.
  [[nodiscard]] choice::Range extremes_of(const Expression& low, const Expression& high) const;

  // Hands each part of a condition to the variables that can be steered to meet it.
  void hoist(const Expression& condition, bool implied_by_graph = false);

 private:
  using Names = std::map<std::string, std::vector<Id>>;
  struct Scope {
    Names visible;
    Names ended;
    std::vector<Id> sums;
    std::optional<Id> loop;
    bool holds_alternatives;
    Id first_variable;
  };
  struct Home {
    std::size_t depth;      // of its scope
    std::vector<Id> loops;  // round it, outermost first
  };

  void hoist_limit(const Expression& condition);

  Syntax& syntax_;
  std::vector<Scope> scopes_;
  std::vector<Home> homes_;  // of each variable
};

}  // namespace clove::shape
