#include "shape/expression_parser.hpp"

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

Expression combined(Operator op, text::Position at, Expression left, Expression right) {
  Expression result{.op = op, .at = at};
  result.operands.push_back(std::move(left));
  result.operands.push_back(std::move(right));
  return result;
}

class ExpressionParser {
 public:
  ExpressionParser(Lexer& lexer, Scopes& scopes) : lexer_(lexer), scopes_(scopes) {}

  Expression parse(int level) {
    const text::Position start = lexer_.peek().at;
    if (++parts_ > max_operators)
      throw ShapeError{start, fmt::format("an expression has more than {} parts", max_operators)};
    Expression left = operand(level);
    for (bool compared = false;;) {
      const auto infix = std::ranges::find_if(
          infixes, [&](const Infix& it) { return it.level >= level && lexer_.sees(it.sign); });
      if (infix == infixes.end()) return left;
      const text::Position at = lexer_.take().at;
      if (infix->level == comparison && compared)
        throw ShapeError{at, "comparisons do not chain: write a < b and b < c"};
      compared = infix->level == comparison;
      Expression right = parse(infix->level + (infix->level == exponentiation ? 0 : 1));
      left = combined(infix->op, at, std::move(left), std::move(right));
    }
  }

 private:
  Expression operand(int level) {
    const text::Position at = lexer_.peek().at;
    if (level <= comparison && lexer_.accept("not"))
      return {.op = Operator::negation, .at = at, .operands = {parse(comparison)}};
    if (lexer_.accept("-")) return combined(Operator::subtract, at, {}, parse(exponentiation));
    if (lexer_.peek().kind == Token::Kind::number)
      return {.at = at, .number = lexer_.take().number};
    if (lexer_.accept("(")) return closed_by(")", parse(disjunction));
    if (lexer_.sees("min") || lexer_.sees("max")) return extreme();
    if (!in_sum_ && lexer_.accept("sum")) return sum();
    if (lexer_.peek().kind != Token::Kind::name) lexer_.fail_expecting("a number or a name");
    return named(lexer_.take());
  }

  Expression closed_by(std::string_view bracket, Expression inside) {
    lexer_.expect(bracket);
    return inside;
  }

  Expression extreme() {
    const Token name = lexer_.take();
    lexer_.expect("(");
    Expression result = closed_by(",", parse(addition));
    do {
      result = combined(name.text == "min" ? Operator::min : Operator::max, name.at,
                        std::move(result), parse(addition));
    } while (lexer_.accept(","));
    return closed_by(")", std::move(result));
  }

  Expression sum() {
    lexer_.expect("(");
    in_sum_ = true;
    const Expression value = closed_by(")", parse(addition));
    in_sum_ = false;
    return scopes_.add_sum(value);
  }

  Expression named(Token name) {
    const bool wants_length = name.text == "len" && lexer_.accept("(");
    if (wants_length) name = lexer_.expect_name();
    const Id id = scopes_.find(name, in_sum_);
    const Variable& variable = scopes_.syntax().variables[id];
    const bool is_list = variable.kind == Variable::Kind::list;
    const bool is_word = variable.kind == Variable::Kind::word;
    if (wants_length && (is_list || is_word))
      return closed_by(")", {.op = Operator::variable, .at = name.at, .id = variable.length});
    if (is_word)
      throw ShapeError{name.at, fmt::format("{} is a word, not a number; len({}) is its length",
                                            name.text, name.text)};
    if (!is_list && (wants_length || lexer_.sees("[")))
      throw ShapeError{name.at, fmt::format("{} is not a list", name.text)};
    if (lexer_.accept("["))
      return closed_by(
          "]", {.op = Operator::element, .at = name.at, .id = id, .operands = {parse(addition)}});
    if (is_list && !in_sum_)
      throw ShapeError{name.at, fmt::format("{} is a list: write {}[i] or sum({})", name.text,
                                            name.text, name.text)};
    return {.op = Operator::variable, .at = name.at, .id = id};
  }

  Lexer& lexer_;
  Scopes& scopes_;
  int parts_ = 0;
  bool in_sum_ = false;
};

}  // namespace

Expression parse_arithmetic(Lexer& lexer, Scopes& scopes) {
  return ExpressionParser(lexer, scopes).parse(addition);
}

Expression parse_condition(Lexer& lexer, Scopes& scopes) {
  Expression condition = ExpressionParser(lexer, scopes).parse(disjunction);
  if (condition.op < Operator::less) lexer.fail_expecting("a comparison such as <= or ==");
  return condition;
}

}  // namespace clove::shape
