#include "shape/validator/spelling.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "shape/analysis/interval_analysis.hpp"

namespace clove::shape {
namespace {

// Longer names end in an underscore, which keeps them apart from keywords, macros and helpers.
std::string cpp_name(std::string name) {
  std::erase(name, '_');
  if (name.empty() || text::is_digit(name[0])) name.insert(0, "v");
  return name.size() > 2 || name == "do" || name == "if" || name == "in" || name == "or"
             ? name + '_'
             : name;
}

const char* sign_of(Operator op) {
  static const std::map<Operator, const char*> signs{
      {Operator::add, "+"},       {Operator::subtract, "-"},  {Operator::multiply, "*"},
      {Operator::divide, "/"},    {Operator::remainder, "%"}, {Operator::less, "<"},
      {Operator::at_most, "<="},  {Operator::equal, "=="},    {Operator::unequal, "!="},
      {Operator::at_least, ">="}, {Operator::greater, ">"},   {Operator::both, "&&"},
      {Operator::either, "||"}};
  return signs.at(op);
}

std::string bracketed(bool needs_brackets, const std::string& code) {
  return needs_brackets ? "(" + code + ")" : code;
}

}  // namespace

std::string in_cpp_quotes(std::string_view text) {
  std::string literal = "\"";
  for (const char letter : text) {
    if (const auto byte = static_cast<unsigned char>(letter); byte > '~') {
      literal += fmt::format("\\{:o}", byte);
      continue;
    }
    if (letter == '"' || letter == '\\' || (letter == '?' && literal.back() == '?'))
      literal += '\\';
    literal += letter;
  }
  return literal + '"';
}

Spelling::Spelling(const Analysis& analysis)
    : syntax_(analysis.syntax),
      extremes_(analysis.extremes),
      nothing_drawn_(analysis.syntax, analysis.uses) {
  std::map<std::string, int> times_given;
  for (Id id = 0; id < syntax_.variables.size(); ++id) {
    const Variable& variable = syntax_.variables[id];
    const std::string name = cpp_name(variable.name);
    const int times = ++times_given[name];
    variables_.push_back(
        times == 1 ? name : fmt::format("{}{}{}", name, name.ends_with('_') ? "" : "_", times));
    if (variable.kind >= Variable::Kind::list) list_of_length_[variable.length] = id;
  }
}

Interval Spelling::extremes_of(const Expression& expression) const {
  return IntervalAnalysis(nothing_drawn_, extremes_).later(expression);
}

std::string Spelling::number(const Exact& value) {
  constexpr std::int64_t base = 1'000'000'000'000'000'000;
  if (value.fits_64_bits() && value != INT64_MIN) return shown(value);
  return fmt::format("(Number({}) * {} + {})", number(value / base), base, number(value % base));
}

std::string Spelling::leaf(const Expression& expression) {
  const Id id = expression.id;
  if (expression.op == Operator::number) return number(expression.number);
  if (expression.op == Operator::quoted)
    return fmt::format("std::string({})", in_cpp_quotes(expression.text));
  if (expression.op == Operator::sum)
    return sum(id) + (syntax_.sums[id].counts_repeats ? ".count()" : "");
  if (expression.op == Operator::length)
    return fmt::format("Number({}.size())", value(expression.operands[0]));
  if (expression.op == Operator::previous) {
    const Expression& first = expression.operands[0];
    if (first.op <= Operator::quoted)
      return fmt::format("{}.value_or({})", previous(id), value(first));
    return fmt::format("({0} ? *{0} : {1})", previous(id), value(first));
  }
  if (list_of_length_.contains(id))
    return fmt::format("Number({}.size())", use(variable(list_of_length_.at(id))));
  const Variable& declared = syntax_.variables[id];
  if (expression.op == Operator::variable)
    return use(variable(id)) + (declared.is_list() ? ".last()" : "");
  const std::string list = use(declared.kind == Variable::Kind::word ? letters(id) : variable(id));
  if (expression.op == Operator::size) return list + ".size()";
  if (expression.op == Operator::element)
    return fmt::format("{}[{}]", list, value(expression.operands[0]));
  if (expression.op == Operator::count)
    return fmt::format("{}.count({})", list, value(expression.operands[0]));
  return list + (expression.op == Operator::smallest ? ".min()" : ".max()");
}

std::string Spelling::call(const Expression& expression) {
  struct Function {
    const char* name;
    const char* helper;
  };
  static const std::map<Operator, Function> functions{
      {Operator::divide, {"quotient", "division"}},
      {Operator::remainder, {"modulo", "division"}},
      {Operator::divide_down, {"divide_down<Number>", "rounding"}},
      {Operator::divide_up, {"divide_up<Number>", "rounding"}},
      {Operator::power, {"power<Number>", "power"}},
      {Operator::gcd, {"greatest_divisor<Number>", "gcd"}},
      {Operator::absolute, {"absolute", "absolute"}},
      {Operator::min, {"std::min<Number>", "reader"}},
      {Operator::max, {"std::max<Number>", "reader"}}};
  const auto [name, helper] = functions.at(expression.op);
  helpers.insert(helper);
  std::vector<std::string> arguments;
  for (const Expression& operand : expression.operands) arguments.push_back(value(operand));
  return fmt::format("{}({})", name, fmt::join(arguments, ", "));
}

std::string Spelling::spell(const Expression& expression, Binding needed) {
  if (!extremes_of(expression).fits_64_bits()) needs_exact = true;
  if (expression.op < Operator::add) return leaf(expression);
  if (expression.is_condition()) return fmt::format("Number({})", condition(expression));
  const Expression& left = expression.operands[0];
  const Expression& right = expression.operands.back();
  const bool divides_safely =
      (expression.op == Operator::divide || expression.op == Operator::remainder) &&
      right.op == Operator::number && right.number > 0;
  if (expression.op > Operator::multiply && !divides_safely) return call(expression);
  if (expression.op == Operator::subtract && left.op == Operator::number && left.number == 0)
    return bracketed(needed == Binding::tightest, "-" + spell(right, Binding::tightest));
  const bool adds = expression.op <= Operator::subtract;
  const Binding own = adds ? Binding::addition : Binding::multiplication;
  const std::string first = spell(left, own);
  return bracketed(own < needed,
                   fmt::format("{} {} {}", first, sign_of(expression.op),
                               spell(right, adds ? Binding::multiplication : Binding::tightest)));
}

std::string Spelling::truth(const Expression& expression, Binding needed) {
  if (!expression.is_condition())
    return bracketed(needed > Binding::comparison, spell(expression, Binding::addition) + " != 0");
  const Expression& left = expression.operands[0];
  if (expression.op == Operator::negation) return "!" + truth(left, Binding::tightest);
  const Expression& right = expression.operands[1];
  if (expression.is_comparison()) {
    return bracketed(needed > Binding::comparison,
                     fmt::format("{} {} {}", spell(left, Binding::addition), sign_of(expression.op),
                                 spell(right, Binding::addition)));
  }
  const auto side = [&](const Expression& part) {
    return truth(part, part.op == expression.op ? Binding::loosest : Binding::comparison);
  };
  return bracketed(needed != Binding::loosest,
                   fmt::format("{} {} {}", side(left), sign_of(expression.op), side(right)));
}

std::string Spelling::pattern(const Pattern& pattern) {
  if (pattern.kind == Pattern::Kind::letter)
    return fmt::format("one_from({})", in_cpp_quotes(pattern.letters));
  if (pattern.kind == Pattern::Kind::repeat)
    return fmt::format("repeated({}, {}, {})", this->pattern(pattern.parts[0]), value(pattern.low),
                       value(pattern.high));
  std::string word;
  std::vector<std::string> parts;
  for (const Pattern& part : pattern.parts) {
    if (part.letters.size() == 1) word += part.letters;
    parts.push_back(this->pattern(part));
  }
  const bool is_sequence = pattern.kind == Pattern::Kind::sequence;
  if (is_sequence && word.size() == parts.size())
    return fmt::format("exactly({})", in_cpp_quotes(word));
  return fmt::format("{}({{{}}})", is_sequence ? "in_turn" : "one_of", fmt::join(parts, ", "));
}

}  // namespace clove::shape
