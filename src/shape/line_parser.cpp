#include "shape/line_parser.hpp"

#include "shape/expression_parser.hpp"
#include "shape/hints.hpp"
#include "shape/pattern_parser.hpp"
#include "text/split.hpp"

namespace clove::shape {
namespace {

class LineParser {
 public:
  LineParser(Lexer& lexer, Scopes& scopes)
      : lexer_(lexer), scopes_(scopes), syntax_(scopes.syntax()) {}

  std::vector<Item> items() {
    std::vector<Item> line;
    do {
      if (!line.empty() && line.back().unprinted_length && line.back().kind != Item::Kind::word) {
        throw ShapeError{line.back().at,
                         "a list whose length is not printed must be last on its line"};
      }
      line.push_back(lexer_.peek().kind == Token::Kind::quoted ? literal() : named());
    } while (lexer_.accept(","));
    line.back().ends_line = true;
    return line;
  }

 private:
  Item literal() {
    Item item;
    item.at = lexer_.peek().at;
    item.text = lexer_.take().text;
    if (item.text != text::trimmed(item.text) || item.text.find("  ") != std::string::npos) {
      throw ShapeError{item.at,
                       "quoted text must have single spaces between words, and none round them"};
    }
    return item;
  }

  Item named() {
    Item item;
    item.at = lexer_.peek().at;
    const Token name = lexer_.expect_name();
    const std::string length_name = fmt::format("len({})", name.text);
    const bool has_length = lexer_.accept("[");
    if (has_length) {
      const Counting counting = parse_counting(lexer_, scopes_, length_name);
      item.loop = counting.loop;
      item.unprinted_length = counting.unprinted;
      lexer_.expect("]");
    }
    if (lexer_.sees("[")) lexer_.fail_expecting(R"("in"; a grid is `repeat h { row[w] in ... }`)");
    if (lexer_.sees(",")) lexer_.fail_expecting(R"("in", since each name has a range of its own)");
    lexer_.expect("in");

    Variable variable{.name = name.text, .at = name.at};
    if (lexer_.peek().kind == Token::Kind::quoted) {
      if (!has_length) item.loop = scopes_.add_loop({.last = constant(1, item.at)});
      alphabet(item, variable);
    } else if (lexer_.sees("/")) {
      pattern(item, variable, has_length);
    } else {
      range(item, variable, has_length);
    }
    if (has_length) scopes_.close();
    modifiers(item, variable);
    variable.is_counted = item.distinct && item.kind == Item::Kind::matches;
    if (item.kind != Item::Kind::number) variable.length = length_of(item, length_name);
    item.variable = scopes_.add_variable(
        variable, variable.is_list() ? std::optional(item.loop) : std::nullopt);
    scopes_.make_visible(name, item.variable);
    return item;
  }

  void range(Item& item, Variable& variable, bool has_length) {
    item.kind = has_length ? Item::Kind::list : Item::Kind::number;
    variable.kind = has_length ? Variable::Kind::list : Variable::Kind::number;
    variable.low = parse_arithmetic(lexer_, scopes_);
    lexer_.expect("..");
    variable.high = parse_arithmetic(lexer_, scopes_);
  }

  void alphabet(Item& item, Variable& variable) {
    const Token written = lexer_.take();
    item.kind = Item::Kind::word;
    item.text = alphabet_of(written);
    variable.kind = Variable::Kind::word;
    variable.high = constant(std::ssize(item.text) - 1);

    std::vector<std::string> literals;
    Lexer ahead = lexer_;
    while (ahead.accept(",") && ahead.peek().kind == Token::Kind::quoted)
      literals.push_back(ahead.take().text);
    if (ahead.peek().kind == Token::Kind::name) literals.clear();
    if (const std::string doubt = doubt_about_alphabet(written.text, literals); !doubt.empty())
      syntax_.warnings.push_back({written.at, doubt});
  }

  void pattern(Item& item, Variable& variable, bool has_length) {
    const Token written = lexer_.take_pattern();
    item.kind = has_length ? Item::Kind::matches : Item::Kind::match;
    item.text = written.text;
    item.pattern = parse_pattern(written, scopes_);
    variable.kind = has_length ? Variable::Kind::words : Variable::Kind::word;
    if (has_length && item.pattern.may_hold(' '))
      throw ShapeError{item.at, "the words of a list can hold no space; for lines, use `repeat`"};
  }

  void modifiers(Item& item, Variable& variable) {
    const bool has_elements = item.kind == Item::Kind::list || item.kind == Item::Kind::word;
    for (;;) {
      const text::Position at = lexer_.peek().at;
      const auto allow = [&](bool is_allowed, const char* complaint) {
        if (!is_allowed) throw ShapeError{at, complaint};
        return true;
      };
      if (lexer_.accept("distinct")) {
        item.distinct =
            allow(has_elements || variable.is_list(),
                  "`distinct` is for lists; after a block, write `require distinct(x)`");
      } else if (lexer_.accept("sorted")) {
        item.sorted = allow(has_elements,
                            "`sorted` is for lists of numbers, and for letters; over "
                            "lines, write `x in prev(x, 0)..9`");
      } else if (lexer_.accept("balanced")) {
        item.balanced = allow(item.kind == Item::Kind::word && item.text.size() % 2 == 0,
                              "`balanced` needs pairs of brackets, as in \"()\" or \"()[]\"");
      } else if (lexer_.accept("decimals")) {
        allow(!variable.is_text(), "`decimals` is for numbers");
        variable.decimals = parse_decimals(lexer_);
      } else {
        allow(!item.balanced || !(item.sorted || item.distinct),
              "a balanced word cannot be sorted or distinct too");
        return;
      }
    }
  }

  // The variable that len() reads.
  Id length_of(const Item& item, const std::string& name) {
    if (item.unprinted_length) return *item.unprinted_length;
    Variable length{name, Variable::Kind::index, item.at, constant(0), constant(max_values)};
    if (item.kind != Item::Kind::match) {
      const Loop& loop = syntax_.loops[item.loop];
      length.low = loop.last;
      if (loop.index) {
        const Expression span = combined(Operator::subtract, item.at, loop.last, loop.first);
        length.low = combined(Operator::max, item.at, constant(0),
                              combined(Operator::add, item.at, span, constant(1)));
      }
      length.high = length.low;
    }
    return scopes_.add_variable(length);
  }

  Lexer& lexer_;
  Scopes& scopes_;
  Syntax& syntax_;
};

}  // namespace

std::vector<Item> parse_items(Lexer& lexer, Scopes& scopes) {
  return LineParser(lexer, scopes).items();
}

int parse_decimals(Lexer& lexer) {
  const Token& count = lexer.peek();
  if (count.kind != Token::Kind::number || count.decimals > 0 || count.number > max_decimals)
    lexer.fail_expecting(fmt::format("a number of decimals, from 0 to {}", max_decimals));
  return static_cast<int>(lexer.take().number.saturated());
}

Counting parse_counting(Lexer& lexer, Scopes& scopes, const std::string& name) {
  const text::Position at = lexer.peek().at;
  std::optional<Token> index;
  if (lexer.peek().kind == Token::Kind::name && lexer.peek_second().text == "in") {
    index = lexer.take();
    lexer.expect("in");
  }
  Loop loop{.last = parse_arithmetic(lexer, scopes)};
  Counting counting;
  if (index || lexer.sees("..")) {
    lexer.expect("..");
    Expression low = std::exchange(loop.last, parse_arithmetic(lexer, scopes));
    if (index) {
      loop.first = std::move(low);
    } else {
      counting.unprinted = scopes.add_variable({name, Variable::Kind::number, at, low, loop.last});
      loop.last = reading(*counting.unprinted, at);
    }
  }
  counting.loop = scopes.add_loop(loop);
  scopes.open_loop(at, counting.loop);
  if (index) {
    const Id id =
        scopes.add_variable({index->text, Variable::Kind::index, at, loop.first, loop.last});
    scopes.syntax().loops[counting.loop].index = id;
    scopes.make_visible(*index, id);
  }
  return counting;
}

}  // namespace clove::shape
