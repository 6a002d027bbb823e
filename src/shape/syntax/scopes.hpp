// Which name means what while a shape is parsed.
#pragma once

#include <map>
#include <set>

#include "shape/syntax/lexer.hpp"

namespace clove::shape {

class Scopes {
 public:
  // A `fork` holds the branches of a `one of` or an `if`: sum(x) after it adds the x of each.
  enum class Role { plain, fork, branch };

  explicit Scopes(Syntax& syntax) : syntax_(syntax) {}

  Syntax& syntax() { return syntax_; }

  void open(text::Position at, Role role);
  void open_loop(text::Position at, Id loop);
  // Gives the sums that start from 0 where the scope does.
  std::vector<Id> close();

  // A variable is not seen by the shape until it is made visible.
  Id add_variable(Variable variable, std::optional<Id> own_loop = {});
  void make_visible(const Token& name, Id variable);
  Id add_loop(Loop loop);
  // From here on, the `let` or bag has no one value for a sum to take.
  void note_change(Id variable) { changed_.insert(variable); }

  // Inside sum() and distinct(), names of blocks that have ended are seen too.
  [[nodiscard]] std::optional<Id> look_up(const std::string& name, bool in_sum) const;
  [[nodiscard]] Id find(const Token& name, bool in_sum) const;

  // Gives the sum. With `counts_repeats`, it adds 1 whenever the values have been seen before.
  Expression add_sum(std::vector<Expression> values, bool counts_repeats);

  // The name in prev() may be declared further down, so bind_prev_slots() finds it at the end.
  Id add_prev_slot(const Token& name, bool in_sum);
  void bind_prev_slots();

 private:
  using Names = std::map<std::string, std::vector<Id>>;
  // A scope, as the variables inside it remember it.
  struct Frame {
    std::size_t serial;
    Role role;
    std::optional<Id> loop;
    Id first_variable;
  };
  struct Scope : Frame {
    Names visible = {};
    Names ended = {};
    std::vector<Id> sums = {};
  };

  [[nodiscard]] std::vector<Id> open_loops() const;
  void add_term(std::vector<Expression> values, Id trigger, std::size_t owner_depth);
  [[nodiscard]] bool is_stale(const Expression& part, Id trigger) const;

  Syntax& syntax_;
  std::vector<Scope> scopes_;
  std::size_t opened_ = 0;
  std::vector<std::vector<Frame>> homes_;  // the scopes round each variable, outermost first
  std::set<Id> changed_;
};

}  // namespace clove::shape
