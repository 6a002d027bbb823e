#include "shape/syntax/types.hpp"

#include <algorithm>
#include <set>

#include "shape/programs/power.hpp"

namespace clove::shape {
namespace {

constexpr int max_decimals_on_the_way = 200;

void fold(Expression& expression) {
  const auto is_number = [](const Expression& part) { return part.op == Operator::number; };
  if (expression.op < Operator::add || expression.is_condition() ||
      !std::ranges::all_of(expression.operands, is_number)) {
    return;
  }
  try {
    expression.number = apply(expression.op, expression.operands[0].number,
                              expression.operands.back().number, expression.at);
    expression.op = Operator::number;
    expression.operands.clear();
  } catch (const ShapeError&) {
    // It is a mistake only if it is reached.
  }
}

// `rounding` is the division that drops decimals.
void rescale(Expression& expression, int decimals, Operator rounding = Operator::divide) {
  const int gained = decimals - expression.decimals;
  if (gained == 0) return;
  const text::Position at = expression.at;
  expression = combined(gained > 0 ? Operator::multiply : rounding, at, std::move(expression),
                        constant(power<Exact>(10, std::abs(gained))));
  expression.decimals = decimals;
  fold(expression);
}

// The min or max of two bounds that have the same decimals.
Expression outer_of(Operator op, Expression one, const Expression& other) {
  const text::Position at = one.at;
  Expression outer = combined(op, at, std::move(one), other);
  outer.decimals = other.decimals;
  fold(outer);
  return outer;
}

void expect_number(const Expression& expression) {
  if (!expression.is_word) return;
  throw ShapeError{expression.at,
                   "this is a word, not a number; len() gives its length, and == "
                   "and != compare it with another word"};
}

void expect_whole(const Expression& expression, std::string_view advice = "") {
  expect_number(expression);
  if (expression.decimals > 0)
    throw ShapeError{expression.at,
                     fmt::format("expected an integer, found a real number{}", advice)};
}

void expect_same_kind(const Expression& expression, bool is_word) {
  if (!is_word) expect_number(expression);
  if (is_word && !expression.is_word)
    throw ShapeError{expression.at, "expected a word, found a number; put it in quotes"};
}

class TypeChecker {
 public:
  explicit TypeChecker(Syntax& syntax) : syntax_(syntax), is_checked_(syntax.sums.size()) {}

  void run() {
    find_holders_of_words();
    std::set<Id> counts;
    for (const Loop& loop : syntax_.loops) {
      for (const Id id : loop.last.variables()) counts.insert(id);
    }
    for (Id id = 0; id < syntax_.variables.size(); ++id) {
      if (!picks_.contains(id)) declare(syntax_.variables[id], counts.contains(id));
    }
    for (Loop& loop : syntax_.loops) {
      check_whole(loop.first);
      check_whole(loop.last);
    }
    check_block(syntax_.top);
  }

 private:
  // A value may be picked from a bag above the first `put`, so this comes before all else. The
  // second round is for what goes from one bag to another.
  void find_holders_of_words() {
    for (int round = 0; round < 2; ++round) {
      for_each_form<BagChange>(syntax_.top, [this](const BagChange& change) {
        syntax_.variables[change.bag].high.is_word |= gives_word(change.value);
      });
      for (Variable& variable : syntax_.variables) {
        if (variable.kind == Variable::Kind::let) variable.high.is_word = gives_word(variable.high);
      }
      for_each_item<Pick>(syntax_.top, [this](const Pick& pick) {
        Variable& variable = syntax_.variables[pick.variable];
        variable.low.is_word = variable.high.is_word = syntax_.variables[pick.source].holds_words();
        variable.low.decimals = variable.high.decimals = variable.decimals;
        picks_.insert(pick.variable);
      });
    }
  }

  [[nodiscard]] bool gives_word(const Expression& expression) const {
    if (expression.op == Operator::previous) return gives_word(expression.operands[0]);
    if (expression.op != Operator::variable && expression.op != Operator::element)
      return expression.op == Operator::quoted;
    return syntax_.variables[expression.id].holds_words();
  }

  void declare(Variable& variable, bool is_count) {
    if (variable.kind == Variable::Kind::bag) return;
    if (variable.kind == Variable::Kind::let) return declare_let(variable);
    if (variable.alternatives.empty()) {
      check_bound(variable.low, variable, is_count, Operator::divide_up);
      check_bound(variable.high, variable, is_count, Operator::divide_down);
    }
    for (Bounds& bounds : variable.alternatives) {
      check_bound(bounds.low, variable, is_count, Operator::divide_up);
      check_bound(bounds.high, variable, is_count, Operator::divide_down);
      const bool is_first = &bounds == variable.alternatives.data();
      variable.low =
          is_first ? bounds.low : outer_of(Operator::min, std::move(variable.low), bounds.low);
      variable.high =
          is_first ? bounds.high : outer_of(Operator::max, std::move(variable.high), bounds.high);
    }
  }

  void declare_let(Variable& let) {
    check(let.high);
    let.decimals = std::max(let.decimals, let.high.decimals);
    if (let.decimals > 0) expect_number(let.high);
    rescale(let.high, let.decimals);
    let.low = let.high;
  }

  void check_bound(Expression& bound, const Variable& variable, bool is_count, Operator rounding) {
    check(bound);
    expect_number(bound);
    if (variable.decimals == 0 &&
        (bound.is_constant() || is_count || variable.kind == Variable::Kind::index))
      expect_whole(bound, is_count ? "" : "; after the range, write `decimals 2` or so");
    rescale(bound, variable.decimals, rounding);
  }

  void check_block(Block& block) {
    for (Statement& statement : block.statements)
      std::visit([this](auto& form) { check_form(form); }, statement.form);
  }

  void check_form(Line& line) {
    for (Item& item : line.items) {
      if (auto* const match = std::get_if<Match>(&item)) check_pattern(match->pattern);
      if (auto* const list = std::get_if<MatchList>(&item)) check_pattern(list->word.pattern);
    }
  }
  void check_form(Repeat& repeat) { check_block(repeat.body); }
  void check_form(OneOf& one_of) {
    for (Block& branch : one_of.branches) check_block(branch);
  }
  void check_form(Conditional& conditional) {
    check(conditional.condition);
    for (Block& branch : conditional.branches) check_block(branch);
  }
  void check_form(GraphLines& graph) {
    check_whole(graph.vertices);
    check_block(graph.rest_of_line);
  }
  void check_form(Require& require) { check(require.condition); }
  void check_form(Assignment& assignment) {
    check_like(assignment.value, syntax_.variables[assignment.variable]);
  }

  void check_form(BagChange& change) {
    const Variable& bag = syntax_.variables[change.bag];
    if (change.kind != BagChange::Kind::start) return check_like(change.value, bag);
    if (bag.holds_words() && bag.decimals > 0)
      throw ShapeError{bag.at, "`decimals` is for numbers"};
  }

  void check_pattern(Pattern& pattern) {
    check_whole(pattern.low);
    check_whole(pattern.high);
    for (Pattern& part : pattern.parts) check_pattern(part);
  }

  void check_whole(Expression& expression) {
    check(expression);
    expect_whole(expression);
  }

  // For what stands in a variable's place.
  void check_like(Expression& expression, const Variable& variable) {
    check(expression);
    expect_same_kind(expression, variable.holds_words());
    if (expression.decimals > variable.decimals) {
      throw ShapeError{
          expression.at,
          fmt::format(
              "this has more decimals than {}{}", variable.name,
              variable.kind != Variable::Kind::let && variable.kind != Variable::Kind::bag
                  ? ""
                  : fmt::format("; end its `let` with `decimals {}`", expression.decimals))};
    }
    rescale(expression, variable.decimals);
  }

  void check(Expression& expression) {
    if (expression.op == Operator::quoted) {
      expression.is_word = true;
      expression.number = WordCodes::code_in(syntax_.codes, expression.text);
    } else if (expression.reads_variable()) {
      check_reading(expression);
    } else if (expression.op == Operator::previous) {
      check_previous(expression);
    } else if (expression.op == Operator::sum) {
      check_sum(expression.id);
      expression.decimals = syntax_.sums[expression.id].decimals;
    } else if (expression.op == Operator::length) {
      check(expression.operands[0]);
      if (!expression.operands[0].is_word)
        throw ShapeError{expression.at, "this is not a list or a word"};
    } else if (expression.op != Operator::number) {
      for (Expression& operand : expression.operands) check(operand);
      check_operation(expression);
      fold(expression);
    }
  }

  void check_reading(Expression& expression) {
    const Variable& variable = syntax_.variables[expression.id];
    if (expression.op == Operator::count) {
      Expression& counted = expression.operands[0];
      check_like(counted, variable);
      if (variable.kind == Variable::Kind::word && counted.op == Operator::quoted &&
          counted.text.size() != 1)
        throw ShapeError{counted.at, "count() takes one letter; for several, add their counts"};
      return;
    }
    if (expression.op == Operator::size) return;
    if (expression.op >= Operator::smallest && variable.holds_words())
      throw ShapeError{expression.at,
                       fmt::format("{} holds words, which have no min or max", variable.name)};
    if (expression.op == Operator::element) check_whole(expression.operands[0]);
    expression.decimals = variable.decimals;
    expression.is_word = variable.holds_words();
  }

  void check_previous(Expression& expression) {
    const std::vector<Id>& sources = syntax_.prev_slots[expression.id].sources;
    const Variable& first = syntax_.variables[sources[0]];
    for (const Id id : sources) {
      const Variable& source = syntax_.variables[id];
      if (source.holds_words() != first.holds_words() || source.decimals != first.decimals)
        throw ShapeError{expression.at,
                         fmt::format("the values called {} are of different kinds", first.name)};
    }
    check_like(expression.operands[0], first);
    expression.decimals = first.decimals;
    expression.is_word = first.holds_words();
  }

  void check_sum(Id id) {
    if (is_checked_[id]) return;
    is_checked_[id] = true;
    Sum& sum = syntax_.sums[id];
    const std::vector<Expression>& first = syntax_.terms[sum.terms[0]].values;
    std::vector<int> decimals(first.size());
    const auto each_value = [&](const auto& visit) {
      for (const Id term : sum.terms) {
        for (std::size_t i = 0; i < first.size(); ++i) visit(syntax_.terms[term].values[i], i);
      }
    };
    each_value([&](Expression& value, std::size_t i) {
      check(value);
      expect_same_kind(value, sum.counts_repeats && first[i].is_word);
      decimals[i] = std::max(decimals[i], value.decimals);
    });
    each_value([&](Expression& value, std::size_t i) { rescale(value, decimals[i]); });
    if (!sum.counts_repeats) sum.decimals = decimals[0];
  }

  static void check_operation(Expression& expression) {
    Expression& left = expression.operands[0];
    Expression& right = expression.operands.back();
    const bool is_equality = expression.op == Operator::equal || expression.op == Operator::unequal;
    for (const Expression& operand : expression.operands)
      expect_same_kind(operand, is_equality && left.is_word);
    if (expression.op == Operator::multiply) {
      expression.decimals = left.decimals + right.decimals;
    } else if (expression.op == Operator::power && left.decimals > 0) {
      expect_whole(right);
      if (right.op != Operator::number || right.number < 0 ||
          right.number > max_decimals_on_the_way)
        throw ShapeError{right.at, "the power of a real number must be a small, fixed integer"};
      expression.decimals = left.decimals * static_cast<int>(right.number.saturated());
    } else if ((expression.op >= Operator::divide && expression.op <= Operator::power) ||
               expression.op == Operator::gcd) {
      for (const Expression& operand : expression.operands)
        expect_whole(operand,
                     expression.op == Operator::divide ? "; multiply instead, as in x*0.5" : "");
    } else {
      const int decimals = std::max(left.decimals, right.decimals);
      for (Expression& operand : expression.operands) rescale(operand, decimals);
      if (!expression.is_condition()) expression.decimals = decimals;
    }
    if (expression.decimals > max_decimals_on_the_way)
      throw ShapeError{expression.at, "this has too many decimals"};
  }

  Syntax& syntax_;
  std::set<Id> picks_;
  std::vector<bool> is_checked_;  // of each sum
};

}  // namespace

Syntax with_types(Syntax syntax) {
  TypeChecker(syntax).run();
  return syntax;
}

}  // namespace clove::shape
