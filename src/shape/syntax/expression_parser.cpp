#include "shape/syntax/expression_parser.hpp"

#include <algorithm>
#include <array>

namespace clove::shape {
namespace {

// From the loosest to the tightest.
enum Level { disjunction, conjunction, comparison, addition, multiplication, exponentiation };

struct Infix {
  std::string_view sign;
  Operator op;
  Level level;
};

constexpr std::array<Infix, 14> infixes{{{"or", Operator::either, disjunction},
                                         {"and", Operator::both, conjunction},
                                         {"<", Operator::less, comparison},
                                         {"<=", Operator::at_most, comparison},
                                         {"==", Operator::equal, comparison},
                                         {"!=", Operator::unequal, comparison},
                                         {">=", Operator::at_least, comparison},
                                         {">", Operator::greater, comparison},
                                         {"+", Operator::add, addition},
                                         {"-", Operator::subtract, addition},
                                         {"*", Operator::multiply, multiplication},
                                         {"/", Operator::divide, multiplication},
                                         {"%", Operator::remainder, multiplication},
                                         {"^", Operator::power, exponentiation}}};

class ExpressionParser {
 public:
  ExpressionParser(Lexer& lexer, Scopes& scopes, bool names_come_first = false)
      : lexer_(lexer), scopes_(scopes), names_come_first_(names_come_first) {}

  Expression parse(int level) {
    count_parts(1);
    Expression left = operand(level);
    for (std::optional<Expression> middle;;) {  // of a chain, as k is in 1 <= k <= n
      const auto infix = std::ranges::find_if(
          infixes, [&](const Infix& it) { return it.level >= level && lexer_.sees(it.sign); });
      if (infix == infixes.end()) return left;
      const text::Position at = lexer_.take().at;
      Expression right = parse(infix->level + (infix->level == exponentiation ? 0 : 1));
      if (infix->level == comparison && middle) {
        count_parts(middle->size());
        left =
            combined(Operator::both, at, std::move(left), combined(infix->op, at, *middle, right));
      } else {
        left = combined(infix->op, at, std::move(left), right);
      }
      middle = infix->level == comparison ? std::optional(std::move(right)) : std::nullopt;
    }
  }

 private:
  void count_parts(int parts) {
    if ((parts_ += parts) <= max_operators) return;
    throw ShapeError{lexer_.peek().at,
                     fmt::format("an expression has more than {} parts", max_operators)};
  }

  [[nodiscard]] const Variable& variable_of(Id id) const { return scopes_.syntax().variables[id]; }

  [[nodiscard]] bool is_bag(Id id) const { return variable_of(id).kind == Variable::Kind::bag; }

  Expression operand(int level) {
    const text::Position at = lexer_.peek().at;
    if (level <= comparison && lexer_.accept("not"))
      return {Operator::negation, at, 0, {parse(comparison)}};
    if (lexer_.accept("-")) return combined(Operator::subtract, at, {}, parse(exponentiation));
    if (lexer_.peek().kind == Token::Kind::number) {
      const Token token = lexer_.take();
      return {.at = at, .number = token.number, .decimals = token.decimals};
    }
    if (lexer_.peek().kind == Token::Kind::quoted)
      return {.op = Operator::quoted, .at = at, .text = lexer_.take().text};
    if (lexer_.accept("(")) return closed_by(")", parse(disjunction));
    if (lexer_.accept("min")) return extreme(Operator::min, Operator::smallest, at);
    if (lexer_.accept("max")) return extreme(Operator::max, Operator::largest, at);
    if (!in_sum_ && lexer_.accept("sum")) return sum();
    if (!in_sum_ && lexer_.accept("distinct")) return distinct(at);
    if (lexer_.peek().kind != Token::Kind::name) lexer_.fail_expecting("a number or a name");
    const Token name = lexer_.take();
    if (name.text == "len" && lexer_.accept("(")) return closed_by(")", length());
    const bool is_known = scopes_.look_up(name.text, in_sum_).has_value();
    if (!lexer_.sees("(") || (is_known && names_come_first_)) return named(name);
    return call(name, is_known);
  }

  Expression closed_by(std::string_view bracket, Expression inside) {
    lexer_.expect(bracket);
    return inside;
  }

  Expression call(const Token& name, bool is_known) {
    if (name.text == "gcd") {
      lexer_.take();
      return folded(Operator::gcd, name.at);
    }
    if (name.text != "abs" && name.text != "count" && name.text != "prev") {
      if (is_known) return named(name);
      throw ShapeError{name.at, fmt::format("unknown function {}; there are abs, count, distinct, "
                                            "gcd, len, max, min, prev and sum",
                                            text::in_quotes(name.text))};
    }
    lexer_.take();
    if (name.text == "abs")
      return closed_by(")", {Operator::absolute, name.at, 0, {parse(addition)}});
    const Token subject = lexer_.expect_name();
    if (!lexer_.accept(",")) {
      lexer_.fail_expecting(name.text == "prev" ? "a comma, and a value for the first turn"
                                                : "a comma, and what to count");
    }
    const Expression argument = closed_by(")", parse(addition));
    if (name.text == "prev")
      return {Operator::previous, name.at, scopes_.add_prev_slot(subject, in_sum_), {argument}};
    const Id counted = scopes_.find(subject, in_sum_);
    return {
        Operator::count, name.at, is_bag(counted) ? counted : find_sequence(subject), {argument}};
  }

  // Two or more arguments, and the closing bracket.
  Expression folded(Operator op, text::Position at) {
    Expression result = closed_by(",", parse(addition));
    do {
      result = combined(op, at, std::move(result), parse(addition));
    } while (lexer_.accept(","));
    return closed_by(")", std::move(result));
  }

  [[nodiscard]] bool sees_lone_name() const {
    return lexer_.peek().kind == Token::Kind::name && lexer_.peek_second().text == ")";
  }

  Expression extreme(Operator of_several, Operator of_list, text::Position at) {
    lexer_.expect("(");
    if (!sees_lone_name()) return folded(of_several, at);
    const Token name = lexer_.take();
    const Id id = scopes_.find(name, in_sum_);
    if (variable_of(id).kind != Variable::Kind::list && !is_bag(id))
      throw ShapeError{name.at, fmt::format("{} is not a list of numbers", name.text)};
    return closed_by(")", {of_list, at, id});
  }

  Expression sum() {
    lexer_.expect("(");
    in_sum_ = true;
    const Expression value = closed_by(")", parse(disjunction));
    in_sum_ = false;
    return scopes_.add_sum({value}, /*counts_repeats=*/false);
  }

  Expression distinct(text::Position at) {
    lexer_.expect("(");
    in_sum_ = true;
    Expression all{Operator::add, at};
    do {
      all.operands.push_back(parse(addition));
    } while (lexer_.accept(","));
    lexer_.expect(")");
    in_sum_ = false;
    const bool has_many_values = all.any_part([this](const Expression& part) {
      if (!part.reads_variable()) return false;
      const Variable& variable = variable_of(part.id);
      return scopes_.look_up(variable.name, false) != part.id ||
             (part.op == Operator::variable && variable.is_list());
    });
    if (!has_many_values && all.operands.size() > 1) return all_differ(all.operands, at);
    return combined(Operator::equal, at, scopes_.add_sum(all.operands, /*counts_repeats=*/true),
                    {});
  }

  // distinct(a, b, c), for values of the block in hand.
  Expression all_differ(const std::vector<Expression>& values, text::Position at) {
    std::optional<Expression> result;
    for (auto second = values.begin(); second != values.end(); ++second) {
      for (auto first = values.begin(); first != second; ++first) {
        const Expression differ = combined(Operator::unequal, at, *first, *second);
        count_parts(differ.size());
        result = result ? combined(Operator::both, at, std::move(*result), differ) : differ;
      }
    }
    return result.value_or(constant(1));
  }

  [[nodiscard]] Id find_sequence(const Token& name) const {
    const Id id = scopes_.find(name, in_sum_);
    if (variable_of(id).is_list() || variable_of(id).is_text()) return id;
    throw ShapeError{name.at, fmt::format("{} is not a list or a word", name.text)};
  }

  Expression length() {
    const text::Position at = lexer_.peek().at;
    if (!sees_lone_name()) return {Operator::length, at, 0, {parse(addition)}};
    const Token name = lexer_.take();
    const Id id = scopes_.find(name, in_sum_);
    if (is_bag(id)) return {Operator::size, at, id};
    // Whether a value `from` a bag is a word shows only when the types are checked.
    if (variable_of(id).kind < Variable::Kind::list)
      return {Operator::length, at, 0, {reading(id, at)}};
    return reading(variable_of(id).length, at);
  }

  Expression named(const Token& name) {
    const Id id = scopes_.find(name, in_sum_);
    if (is_bag(id))
      throw ShapeError{
          name.at,
          fmt::format("{0} is a collection: write len({0}), count({0}, x), min({0}) or max({0})",
                      name.text)};
    if (lexer_.accept("["))
      return closed_by("]", {Operator::element, name.at, find_sequence(name), {parse(addition)}});
    if (variable_of(id).is_list() && !in_sum_) {
      throw ShapeError{name.at, fmt::format("{0} is a list: write {0}[i] or sum({0})", name.text)};
    }
    return reading(id, name.at);
  }

  Lexer& lexer_;
  Scopes& scopes_;
  bool names_come_first_;
  int parts_ = 0;
  bool in_sum_ = false;
};

}  // namespace

Expression parse_arithmetic(Lexer& lexer, Scopes& scopes) {
  return ExpressionParser(lexer, scopes).parse(addition);
}

Expression parse_first_of_two(Lexer& lexer, Scopes& scopes) {
  return ExpressionParser(lexer, scopes, /*names_come_first=*/true).parse(addition);
}

Expression parse_condition(Lexer& lexer, Scopes& scopes) {
  Expression condition = ExpressionParser(lexer, scopes).parse(disjunction);
  if (!condition.is_condition()) lexer.fail_expecting("a comparison such as <= or ==");
  return condition;
}

}  // namespace clove::shape
