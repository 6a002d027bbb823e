#include "shape/syntax/line_parser.hpp"

#include "shape/syntax/expression_parser.hpp"
#include "shape/syntax/hints.hpp"
#include "shape/syntax/pattern_parser.hpp"
#include "text/split.hpp"

namespace clove::shape {
namespace {

// The words that may follow a range, an alphabet or a pattern.
struct Modifiers {
  bool distinct = false;
  bool sorted = false;
  bool balanced = false;
};

class LineParser {
 public:
  LineParser(Lexer& lexer, Scopes& scopes)
      : lexer_(lexer), scopes_(scopes), syntax_(scopes.syntax()) {}

  std::vector<Item> items(bool follows_edge) {
    std::vector<Item> line;
    do {
      line.push_back(lexer_.peek().kind == Token::Kind::quoted ? literal() : named());
    } while (lexer_.accept(","));
    if (auto* const match = std::get_if<Match>(&line.back())) match->ends_line = true;
    for (const Item& item : line) {
      const auto* const word = std::get_if<Sequence>(&item);
      if (word != nullptr && word->is_spaced() && (follows_edge || line.size() > 1))
        throw ShapeError{word->at,
                         "with a space in its alphabet, a word must be alone on its line; a "
                         "pattern such as /[a-z ]{1,80}/ need not be"};
    }
    return line;
  }

 private:
  Item literal() {
    const Token written = lexer_.take();
    if (written.text != text::trimmed(written.text) ||
        written.text.find("  ") != std::string::npos) {
      throw ShapeError{written.at,
                       "quoted text must have single spaces between words, and none round them"};
    }
    return Literal{written.text};
  }

  Item named() {
    const Token name = lexer_.expect_name();
    Variable variable{.name = name.text, .at = name.at};
    std::optional<Counting> counting;
    if (lexer_.accept("[")) {
      counting = parse_counting(lexer_, scopes_, length_name(variable));
      lexer_.expect("]");
    }
    if (lexer_.sees("[")) lexer_.fail_expecting(R"("in"; a grid is `repeat h { row[w] in ... }`)");
    if (lexer_.sees(",")) lexer_.fail_expecting(R"("in", since each name has a range of its own)");
    if (counting && lexer_.sees("from"))
      lexer_.fail_expecting(R"("in", since `from` gives one value)");
    if (lexer_.accept("from")) return pick(variable);
    lexer_.expect("in");
    if (lexer_.peek().kind == Token::Kind::quoted) return word(variable, counting);
    return lexer_.sees("/") ? matches(variable, counting) : numbers(variable, counting);
  }

  Item pick(Variable& variable) {
    const Token name = lexer_.expect_name();
    const Id id = scopes_.find(name, /*in_sum=*/false);
    const Variable& source = syntax_.variables[id];
    if (source.kind != Variable::Kind::bag && !source.is_list())
      throw ShapeError{name.at, fmt::format("{} is not a list or a collection", name.text)};
    variable.low = {Operator::smallest, name.at, id};
    variable.high = {Operator::largest, name.at, id};
    variable.decimals = source.decimals;
    variable.has_short_forms = source.has_short_forms;
    return Pick{declare(variable, std::nullopt), id};
  }

  Item numbers(Variable& variable, const std::optional<Counting>& counting) {
    variable.kind = counting ? Variable::Kind::list : Variable::Kind::number;
    ranges(variable);
    if (counting) scopes_.close();
    const Modifiers asked = modifiers(variable, /*has_elements=*/counting.has_value());
    const Id id = declare(variable, counting);
    if (!counting) return Scalar{id};
    return Sequence{variable.at, id, *counting, "", asked.distinct, asked.sorted};
  }

  // "1..n", or "-1 | 1..k".
  void ranges(Variable& variable) {
    std::vector<Bounds> all;
    do {
      if (all.size() == max_alternatives)
        throw ShapeError{lexer_.peek().at,
                         fmt::format("a value has more than {} alternatives", max_alternatives)};
      const Expression low = parse_arithmetic(lexer_, scopes_);
      if (all.empty() && !lexer_.sees("|") && !lexer_.sees("..")) lexer_.fail_expecting(R"("..")");
      all.push_back({low, lexer_.accept("..") ? parse_arithmetic(lexer_, scopes_) : low});
    } while (lexer_.accept("|"));
    if (all.size() > 1) {
      variable.alternatives = std::move(all);
    } else {
      variable.low = all[0].low;
      variable.high = all[0].high;
    }
  }

  Item word(Variable& variable, const std::optional<Counting>& counting) {
    if (counting) scopes_.close();
    const Counting letters =
        counting ? *counting : Counting{scopes_.add_loop({.last = constant(1, variable.at)})};
    const Token written = lexer_.take();
    const std::string alphabet = alphabet_of(written);
    if (lexer_.sees("|"))
      throw ShapeError{written.at,
                       "quotes hold an alphabet here; for one of several words, write a pattern "
                       "such as /YES|NO/"};
    warn_of_alphabet(written);
    variable.kind = Variable::Kind::word;
    variable.high = constant(std::ssize(alphabet) - 1);
    const Modifiers asked = modifiers(variable, /*has_elements=*/true, alphabet);
    return Sequence{
        variable.at,   declare(variable, letters), letters, alphabet, asked.distinct, asked.sorted,
        asked.balanced};
  }

  void warn_of_alphabet(const Token& written) {
    std::vector<std::string> literals;
    Lexer ahead = lexer_;
    while (ahead.accept(",") && ahead.peek().kind == Token::Kind::quoted)
      literals.push_back(ahead.take().text);
    if (ahead.peek().kind == Token::Kind::name) literals.clear();
    if (const std::string doubt = doubt_about_alphabet(written.text, literals); !doubt.empty())
      syntax_.warnings.push_back({written.at, doubt});
  }

  Item matches(Variable& variable, const std::optional<Counting>& counting) {
    const Token written = lexer_.take_pattern();
    Pattern pattern = parse_pattern(written, scopes_);
    variable.kind = counting ? Variable::Kind::words : Variable::Kind::word;
    if (counting && pattern.may_hold(' '))
      throw ShapeError{variable.at,
                       "the words of a list can hold no space; for lines, use `repeat`"};
    if (counting) scopes_.close();
    const Modifiers asked = modifiers(variable, /*has_elements=*/false);
    Match match{variable.at, declare(variable, counting), written.text, std::move(pattern)};
    if (!counting) return match;
    return MatchList{std::move(match), *counting, asked.distinct};
  }

  // `has_elements` is for numbers in a list, and for letters of an alphabet.
  Modifiers modifiers(Variable& variable, bool has_elements, std::string_view alphabet = {}) {
    for (Modifiers asked;;) {
      const text::Position at = lexer_.peek().at;
      const auto allow = [&](bool is_allowed, const char* complaint) {
        if (!is_allowed) throw ShapeError{at, complaint};
        return true;
      };
      if (lexer_.accept("distinct")) {
        asked.distinct =
            allow(has_elements || variable.is_list(),
                  "`distinct` is for lists; after a block, write `require distinct(x)`");
      } else if (lexer_.accept("sorted")) {
        asked.sorted = allow(has_elements,
                             "`sorted` is for lists of numbers, and for letters; over "
                             "lines, write `x in prev(x, 0)..9`");
      } else if (lexer_.accept("balanced")) {
        asked.balanced = allow(!alphabet.empty() && alphabet.size() % 2 == 0,
                               "`balanced` needs pairs of brackets, as in \"()\" or \"()[]\"");
      } else if (lexer_.accept("decimals")) {
        allow(!variable.is_text(), "`decimals` is for numbers");
        parse_printed_decimals(lexer_, variable);
      } else {
        allow(!asked.balanced || !(asked.sorted || asked.distinct),
              "a balanced word cannot be sorted or distinct too");
        return asked;
      }
    }
  }

  Id declare(Variable& variable, const std::optional<Counting>& counting) {
    if (variable.kind != Variable::Kind::number) variable.length = length_of(variable, counting);
    const bool is_list = counting && variable.is_list();
    const Id id =
        scopes_.add_variable(variable, is_list ? std::optional(counting->loop) : std::nullopt);
    scopes_.make_visible({.text = variable.name, .at = variable.at}, id);
    if (is_list && counting->unprinted && lexer_.sees(","))
      throw ShapeError{variable.at, "a list whose length is not printed must be last on its line"};
    return id;
  }

  static std::string length_name(const Variable& variable) {
    return fmt::format("len({})", variable.name);
  }

  // The variable that len() reads. Only a word that matches a pattern has no counting.
  Id length_of(const Variable& variable, const std::optional<Counting>& counting) {
    if (counting && counting->unprinted) return *counting->unprinted;
    const text::Position at = variable.at;
    Variable length{length_name(variable), Variable::Kind::index, at, constant(0),
                    constant(max_values)};
    if (counting) {
      const Loop& loop = syntax_.loops[counting->loop];
      length.low = loop.last;
      if (loop.index) {
        const Expression span = combined(Operator::subtract, at, loop.last, loop.first);
        length.low = combined(Operator::max, at, constant(0),
                              combined(Operator::add, at, span, constant(1)));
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

std::vector<Item> parse_items(Lexer& lexer, Scopes& scopes, bool follows_edge) {
  return LineParser(lexer, scopes).items(follows_edge);
}

int parse_decimals(Lexer& lexer) {
  const Token& count = lexer.peek();
  if (count.kind != Token::Kind::number || count.decimals > 0 || count.number > max_decimals)
    lexer.fail_expecting(fmt::format("a number of decimals, from 0 to {}", max_decimals));
  return static_cast<int>(lexer.take().number.saturated());
}

void parse_printed_decimals(Lexer& lexer, Variable& variable) {
  const bool exactly = lexer.accept("exactly");
  variable.decimals = parse_decimals(lexer);
  variable.has_short_forms = variable.decimals > 0 && !exactly;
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
