#include "shape/parser.hpp"

#include "shape/expression_parser.hpp"
#include "text/split.hpp"

namespace clove::shape {
namespace {

// "a-z0-9": a "-" that stands first or last is itself.
std::string alphabet_of(const Token& token) {
  std::string letters;
  const std::string& written = token.text;
  for (std::size_t at = 0; at < written.size(); ++at) {
    const char first = written[at];
    if (at + 2 < written.size() && written[at + 1] == '-') at += 2;
    if (written[at] < first)
      throw ShapeError{token.at, fmt::format("the range {}-{} is empty", first, written[at])};
    for (char letter = first; letter <= written[at]; ++letter) {
      if (letters.find(letter) == std::string::npos) letters += letter;
    }
  }
  if (letters.empty() || letters.find(' ') != std::string::npos) {
    throw ShapeError{token.at, "an alphabet needs at least one character, and can hold no space"};
  }
  return letters;
}

Expression number(std::int64_t value) { return {.number = value}; }

class Parser {
 public:
  explicit Parser(Syntax& syntax) : syntax_(syntax), lexer_(syntax.text), scopes_(syntax) {}

  void parse_shape() {
    scopes_.open({});
    syntax_.top = rest_of_block();
    if (lexer_.peek().kind != Token::Kind::end) lexer_.fail_expecting("a line of the input");
    if (syntax_.top.statements.empty())
      throw ShapeError{{}, "the shape is empty; `clove show shapes` has one to start from"};
  }

 private:
  Expression arithmetic() { return parse_arithmetic(lexer_, scopes_); }

  // Closes the scope that the caller opened.
  Block rest_of_block(bool of_alternatives = false) {
    Block block;
    for (;;) {
      while (lexer_.peek().kind == Token::Kind::line_end) lexer_.take();
      if (lexer_.peek().kind == Token::Kind::end || lexer_.sees("}")) break;
      block.statements.push_back(of_alternatives ? alternative() : statement());
      if (lexer_.peek().kind < Token::Kind::line_end && !lexer_.sees("}"))
        lexer_.fail_expecting("the end of the line");
    }
    block.sums = scopes_.close();
    return block;
  }

  Block braces(bool of_alternatives = false) {
    while (lexer_.peek().kind == Token::Kind::line_end) lexer_.take();
    const text::Position opened = lexer_.peek().at;
    lexer_.expect("{");
    Block block = rest_of_block(of_alternatives);
    if (!lexer_.accept("}")) throw ShapeError{opened, "this { is not closed"};
    if (block.statements.empty()) throw ShapeError{opened, "this block is empty"};
    return block;
  }

  Statement statement() {
    Statement result;
    result.at = lexer_.peek().at;
    if (lexer_.accept("repeat")) {
      result.kind = Statement::Kind::repeat;
      result.loop = open_loop();
      result.body = braces();
    } else if (lexer_.accept("one")) {
      lexer_.expect("of");
      result.kind = Statement::Kind::one_of;
      scopes_.open(result.at, {}, /*holds_alternatives=*/true);
      result.body = braces(/*of_alternatives=*/true);
    } else if (lexer_.accept("require")) {
      result.kind = Statement::Kind::require;
      result.condition = parse_condition(lexer_, scopes_);
      scopes_.hoist(result.condition);
    } else if (lexer_.sees("tree") || lexer_.sees("graph")) {
      graph(result);
    } else {
      result.items = items();
    }
    return result;
  }

  Statement alternative() {
    Statement line;
    line.at = lexer_.peek().at;
    scopes_.open(line.at);
    line.items = items();
    line.body.sums = scopes_.close();
    return line;
  }

  [[nodiscard]] bool sees_index() const {
    Lexer ahead = lexer_;
    return ahead.take().kind == Token::Kind::name && ahead.sees("in");
  }

  // "n" or "i in 2..n". Opens the scope in which the index is seen.
  Id open_loop() {
    const text::Position at = lexer_.peek().at;
    std::optional<Token> index;
    Loop loop;
    if (sees_index()) {
      index = lexer_.take();
      lexer_.take();
      loop.first = arithmetic();
      lexer_.expect("..");
    }
    loop.last = arithmetic();
    const choice::Range extremes = scopes_.extremes_of(loop.first, loop.last);
    const Id id = scopes_.add_loop(std::move(loop));
    scopes_.open(at, id);
    if (index) {
      syntax_.loops[id].index =
          scopes_.add_variable({index->text, Variable::Kind::index, extremes});
      scopes_.make_visible(*index, *syntax_.loops[id].index);
    }
    return id;
  }

  void graph(Statement& result) {
    result.kind = Statement::Kind::graph;
    Graph& graph = result.graph;
    graph.is_tree = graph.connected = lexer_.take().text == "tree";
    graph.vertices = arithmetic();
    scopes_.add_loop({.last = graph.vertices});  // which makes it a size
    const Expression one_fewer{
        .op = Operator::subtract, .at = result.at, .operands = {graph.vertices, number(1)}};
    const Expression edges = graph.is_tree ? one_fewer : arithmetic();
    for (bool more = true; more;) {
      if (lexer_.accept("from")) {
        if (!lexer_.sees("0") && !lexer_.sees("1")) lexer_.fail_expecting("0 or 1");
        graph.first_vertex = lexer_.take().number;
      } else if (!graph.is_tree &&
                 (lexer_.sees("connected") || lexer_.sees("directed") || lexer_.sees("acyclic"))) {
        const std::string word = lexer_.take().text;
        graph.connected |= word == "connected";
        graph.directed |= word != "connected";
        graph.acyclic |= word == "acyclic";
      } else {
        more = false;
      }
    }
    // Statements seldom say that there can be no more edges than pairs of vertices.
    if (!graph.is_tree) {
      const Expression ordered_pairs{.op = Operator::multiply,
                                     .operands = {graph.vertices, one_fewer}};
      const Expression pairs{
          .op = Operator::divide,
          .operands = {ordered_pairs, number(graph.directed && !graph.acyclic ? 1 : 2)}};
      scopes_.hoist({.op = Operator::at_most, .at = result.at, .operands = {edges, pairs}}, true);
      if (graph.connected)
        scopes_.hoist({.op = Operator::at_least, .at = result.at, .operands = {edges, one_fewer}},
                      true);
    }
    result.loop = scopes_.add_loop({.last = edges});
    scopes_.open(result.at, result.loop);
    if (lexer_.accept("with")) result.items = items();
    result.body.sums = scopes_.close();
  }

  std::vector<Item> items() {
    std::vector<Item> line;
    do {
      if (!line.empty() && !line.back().unprinted_length.empty()) {
        throw ShapeError{line.back().at,
                         "a list or word whose length is not printed must be last on its line"};
      }
      line.push_back(item());
    } while (lexer_.accept(","));
    return line;
  }

  Item item() {
    Item result;
    result.at = lexer_.peek().at;
    if (lexer_.peek().kind == Token::Kind::quoted) {
      result.text = lexer_.take().text;
      if (result.text != text::trimmed(result.text) ||
          result.text.find("  ") != std::string::npos) {
        throw ShapeError{result.at,
                         "quoted text must have single spaces between words, and none round them"};
      }
      return result;
    }
    const Token name = lexer_.expect_name();
    const bool has_length = lexer_.accept("[");
    if (has_length) open_length(result, name);
    lexer_.expect("in");
    if (lexer_.peek().kind == Token::Kind::quoted) {
      result.kind = Item::Kind::word;
      result.text = alphabet_of(lexer_.take());
      result.high = number(std::ssize(result.text) - 1);
      if (!has_length) scopes_.open(result.at, result.loop = scopes_.add_loop({.last = number(1)}));
    } else {
      result.kind = has_length ? Item::Kind::list : Item::Kind::integer;
      range(result);
    }
    if (result.kind == Item::Kind::integer) {
      result.variable =
          scopes_.add_variable({name.text, Variable::Kind::integer, extremes_of(result)});
    } else {
      close_sequence(result, name);
    }
    scopes_.make_visible(name, result.variable);
    return result;
  }

  void range(Item& item) {
    item.low = arithmetic();
    lexer_.expect("..");
    item.high = arithmetic();
  }

  // A range that is empty whatever is drawn is refused now.
  [[nodiscard]] choice::Range extremes_of(const Item& item) const {
    const choice::Range range = scopes_.extremes_of(item.low, item.high);
    const auto is_constant = [](const Expression& bound) {
      return !bound.last_variable() && !bound.has_sum();
    };
    if (range.low > range.high && is_constant(item.low) && is_constant(item.high)) {
      throw ShapeError{item.low.at,
                       fmt::format("the range {}..{} is empty", range.low, range.high)};
    }
    return range;
  }

  [[nodiscard]] bool sees_range() const {
    for (Lexer ahead = lexer_; ahead.peek().kind < Token::Kind::line_end && !ahead.sees("in");
         ahead.take()) {
      if (ahead.sees("..")) return true;
    }
    return false;
  }

  // What follows "[": "n]", "i in 2..n]" or "1..100]".
  void open_length(Item& item, const Token& name) {
    if (sees_range()) {
      Item& length = item.unprinted_length.emplace_back();
      length.kind = Item::Kind::integer;
      range(length);
      length.variable = scopes_.add_variable(
          {fmt::format("len({})", name.text), Variable::Kind::integer, extremes_of(length)});
      item.loop = scopes_.add_loop(
          {.last = {.op = Operator::variable, .at = length.low.at, .id = length.variable}});
      scopes_.open(item.at, item.loop);
    } else {
      item.loop = open_loop();
    }
    lexer_.expect("]");
  }

  void close_sequence(Item& item, const Token& name) {
    scopes_.close();
    while (lexer_.sees("distinct") || lexer_.sees("sorted"))
      (lexer_.take().text == "sorted" ? item.sorted : item.distinct) = true;
    const Expression& last = syntax_.loops[item.loop].last;
    const Id length =
        !item.unprinted_length.empty()
            ? item.unprinted_length[0].variable
            : scopes_.add_variable({fmt::format("len({})", name.text), Variable::Kind::index,
                                    scopes_.extremes_of(last, last)});
    const auto kind = item.kind == Item::Kind::list ? Variable::Kind::list : Variable::Kind::word;
    item.variable = scopes_.add_variable({name.text, kind, extremes_of(item), length}, item.loop);
  }

  Syntax& syntax_;
  Lexer lexer_;
  Scopes scopes_;
};

}  // namespace

void parse(Syntax& syntax) { Parser(syntax).parse_shape(); }

}  // namespace clove::shape
