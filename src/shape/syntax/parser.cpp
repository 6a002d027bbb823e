#include "shape/syntax/parser.hpp"

#include <algorithm>

#include "shape/syntax/expression_parser.hpp"
#include "shape/syntax/hints.hpp"
#include "shape/syntax/line_parser.hpp"
#include "shape/syntax/types.hpp"

namespace clove::shape {
namespace {

class Parser {
 public:
  explicit Parser(Syntax& syntax) : syntax_(syntax), lexer_(syntax.text), scopes_(syntax) {}

  void parse_shape() {
    scopes_.open({}, Scopes::Role::plain);
    until_closing_brace([this] { syntax_.top.statements.push_back(statement()); });
    std::ranges::copy(scopes_.close(), std::back_inserter(syntax_.top.sums));
    if (lexer_.peek().kind != Token::Kind::end) lexer_.fail_expecting("a line of the input");
    if (syntax_.top.statements.empty())
      throw ShapeError{{}, "the shape is empty; `clove show shapes` has one to start from"};
    scopes_.bind_prev_slots();
  }

 private:
  template <class ParseOne>
  void until_closing_brace(ParseOne parse_one) {
    for (;;) {
      lexer_.skip_line_ends();
      if (lexer_.peek().kind == Token::Kind::end || lexer_.sees("}")) return;
      const bool is_block = lexer_.sees("{");
      parse_one();
      if (lexer_.peek().kind < Token::Kind::line_end && !lexer_.sees("}") &&
          !(is_block && lexer_.sees("{"))) {
        lexer_.fail_expecting("the end of the line");
      }
    }
  }

  template <class ParseOne>
  void in_braces(ParseOne parse_one) {
    lexer_.skip_line_ends();
    const text::Position opened = lexer_.peek().at;
    lexer_.expect("{");
    lexer_.skip_line_ends();
    if (lexer_.sees("}")) throw ShapeError{opened, "this block is empty"};
    until_closing_brace(parse_one);
    if (!lexer_.accept("}")) throw ShapeError{opened, "this { is not closed"};
  }

  // Closes the scope that the caller opened.
  Block block() {
    Block result;
    in_braces([&] { result.statements.push_back(statement()); });
    result.sums = scopes_.close();
    return result;
  }

  // The same for a block of one statement, without braces.
  Block block_of(Statement only) {
    Block result;
    result.statements.push_back(std::move(only));
    result.sums = scopes_.close();
    return result;
  }

  // Whether `word` starts a statement here, rather than being the name of a value.
  [[nodiscard]] bool sees_keyword(std::string_view word) const {
    if (!lexer_.sees(word)) return false;
    const Token next = lexer_.peek_second();
    return next.kind == Token::Kind::quoted ||
           (next.text != "in" && next.text != "[" && next.text != "=" && !sees_pick());
  }

  // `take from bag` draws a value called take, but `take from from bag` takes one called from.
  [[nodiscard]] bool sees_pick() const {
    Lexer ahead = lexer_;
    ahead.take();
    return ahead.accept("from") && ahead.take().kind == Token::Kind::name &&
           ahead.peek().kind != Token::Kind::name;
  }

  [[nodiscard]] bool sees_bag_change() const { return sees_keyword("put") || sees_keyword("take"); }

  [[nodiscard]] bool sees_assignment() const {
    return lexer_.peek().kind == Token::Kind::name && lexer_.peek_second().text == "=";
  }

  // Parses a statement's form, and notes which variables that declares.
  template <class ParseForm>
  Statement statement_of(ParseForm parse_form) {
    const Id first_variable = syntax_.variables.size();
    Statement::Form form = parse_form(lexer_.peek().at);
    return {std::move(form), first_variable, syntax_.variables.size()};
  }

  Statement statement() {
    return statement_of([this](text::Position at) -> Statement::Form {
      if (lexer_.accept("repeat")) return repeat(at);
      if (lexer_.accept("one")) return one_of(at);
      if (lexer_.accept("require")) return Require{at, parse_condition(lexer_, scopes_)};
      if (lexer_.sees("tree") || lexer_.sees("graph")) return graph(at);
      if (sees_keyword("if")) return conditional(at);
      if (sees_keyword("let")) return let(at);
      if (sees_bag_change()) return bag_change(at);
      if (sees_keyword("else")) throw ShapeError{at, "this `else` follows no `if`"};
      if (sees_assignment()) return assignment(at);
      return line(at);
    });
  }

  Statement line_statement(bool follows_edge) {
    return statement_of([&](text::Position at) { return line(at, follows_edge); });
  }

  Line line(text::Position at, bool follows_edge = false) {
    refuse_bare_condition();
    return {at, parse_items(lexer_, scopes_, follows_edge)};
  }

  // A limit copied from a statement as it stands, such as 1 <= n <= 100.
  void refuse_bare_condition() const {
    bool compares = false;
    bool all_known = true;
    Lexer ahead = lexer_;
    for (; ahead.peek().kind < Token::Kind::line_end && !ahead.sees("}"); ahead.take()) {
      if (ahead.sees("in") || ahead.sees("[") || ahead.peek().kind == Token::Kind::quoted) return;
      for (const char* const sign : {"<", "<=", "==", "!=", ">=", ">", "≤", "≥"})
        compares |= ahead.sees(sign);
      if (ahead.peek().kind == Token::Kind::name)
        all_known &= scopes_.look_up(ahead.peek().text, true).has_value();
    }
    if (!compares) return;
    const std::string_view written = lexer_.rest_of_line();
    const std::string range = all_known ? "" : as_range(written);
    throw ShapeError{
        lexer_.peek().at,
        fmt::format("a condition cannot stand alone; write `{}`",
                    text::printable(text::shortened(
                        range.empty() ? fmt::format("require {}", written) : range, 99)))};
  }

  Repeat repeat(text::Position at) {
    const Counting counting = parse_counting(lexer_, scopes_, "the number of turns");
    return {at, counting, block()};
  }

  OneOf one_of(text::Position at) {
    OneOf result{at, {}};
    lexer_.expect("of");
    scopes_.open(at, Scopes::Role::fork);
    in_braces([&] { result.branches.push_back(branch()); });
    close_fork();
    return result;
  }

  Block branch() {
    scopes_.open(lexer_.peek().at, Scopes::Role::branch);
    if (lexer_.sees("require") || sees_keyword("let") || sees_bag_change() || sees_assignment())
      throw ShapeError{lexer_.peek().at, "a branch of several lines needs braces of its own"};
    Block result = lexer_.sees("{") ? block() : block_of(line_statement(/*follows_edge=*/false));
    for (Statement& statement : result.statements) {
      auto* const require = std::get_if<Require>(&statement.form);
      if (require == nullptr) break;
      require->opens_branch = true;
    }
    return result;
  }

  // A branch may add up what an earlier one drew. Such a sum runs through the whole input.
  void close_fork() { std::ranges::copy(scopes_.close(), std::back_inserter(syntax_.top.sums)); }

  Conditional conditional(text::Position at) {
    lexer_.take();
    Conditional result{at, parse_condition(lexer_, scopes_), {}};
    scopes_.open(at, Scopes::Role::fork);
    scopes_.open(at, Scopes::Role::branch);
    result.branches.push_back(block());
    const Lexer after_block = lexer_;
    lexer_.skip_line_ends();
    if (sees_keyword("else")) {
      scopes_.open(lexer_.take().at, Scopes::Role::branch);
      result.branches.push_back(lexer_.sees("if") ? block_of(statement()) : block());
    } else {
      lexer_ = after_block;
    }
    close_fork();
    return result;
  }

  Statement::Form let(text::Position at) {
    lexer_.take();
    const Token name = lexer_.expect_name();
    lexer_.expect("=");
    if (lexer_.accept("[")) return new_bag(at, name);
    const Expression value = parse_arithmetic(lexer_, scopes_);
    const int decimals = lexer_.accept("decimals") ? parse_decimals(lexer_) : 0;
    const Id variable = scopes_.add_variable({.name = name.text,
                                              .kind = Variable::Kind::let,
                                              .at = name.at,
                                              .low = value,
                                              .high = value,
                                              .decimals = decimals,
                                              .store = syntax_.lets++});
    scopes_.make_visible(name, variable);
    return Assignment{at, variable, value, /*is_let=*/true};
  }

  BagChange new_bag(text::Position at, const Token& name) {
    if (!lexer_.accept("]")) lexer_.fail_expecting(R"("]", since a collection starts empty)");
    Variable variable{.name = name.text, .kind = Variable::Kind::bag, .at = name.at};
    if (lexer_.accept("decimals")) parse_printed_decimals(lexer_, variable);
    const Id bag = scopes_.add_variable(variable);
    scopes_.make_visible(name, bag);
    scopes_.note_change(bag);
    return {at, BagChange::Kind::start, bag};
  }

  BagChange bag_change(text::Position at) {
    const bool puts = lexer_.take().text == "put";
    const Expression value = parse_arithmetic(lexer_, scopes_);
    lexer_.expect(puts ? "in" : "from");
    const Token name = lexer_.expect_name();
    const Id bag = scopes_.find(name, /*in_sum=*/false);
    if (syntax_.variables[bag].kind != Variable::Kind::bag)
      throw ShapeError{
          name.at, fmt::format("{0} is not a collection; one starts as `let bag = []`", name.text)};
    return {at, puts ? BagChange::Kind::put : BagChange::Kind::take, bag, value};
  }

  Assignment assignment(text::Position at) {
    const Token name = lexer_.take();
    lexer_.take();
    const std::optional<Id> id = scopes_.look_up(name.text, false);
    if (!id || syntax_.variables[*id].kind != Variable::Kind::let) {
      const std::string value = text::printable(text::shortened(lexer_.rest_of_line(), 60));
      throw ShapeError{
          name.at,
          id ? fmt::format("only a `let` can change; write `require {} == {}`", name.text, value)
             : fmt::format("write `{0} in {1}..{1}` to print {0}, or `let {0} = {1}` "
                           "to name it without printing",
                           name.text, value)};
    }
    Assignment result{at, *id, parse_arithmetic(lexer_, scopes_)};
    scopes_.note_change(*id);
    return result;
  }

  GraphLines graph(text::Position at) {
    Graph graph;
    graph.is_tree = graph.connected = lexer_.take().text == "tree";
    const Expression vertices =
        (graph.is_tree ? parse_arithmetic : parse_first_of_two)(lexer_, scopes_);
    const Expression edges = graph.is_tree ? combined(Operator::subtract, at, vertices, constant(1))
                                           : parse_arithmetic(lexer_, scopes_);
    while (graph_option(graph)) {
    }
    const Id loop = scopes_.add_loop({.last = edges});
    scopes_.open_loop(at, loop);
    const auto nothing_more = [](text::Position end) { return Line{end, {}}; };
    return {at, graph, vertices, loop,
            block_of(lexer_.accept("with") ? line_statement(/*follows_edge=*/true)
                                           : statement_of(nothing_more))};
  }

  bool graph_option(Graph& graph) {
    if (lexer_.accept("from")) {
      if (!lexer_.sees("0") && !lexer_.sees("1")) lexer_.fail_expecting("0 or 1");
      graph.first_vertex = lexer_.take().text == "0" ? 0 : 1;
      return true;
    }
    if (lexer_.accept("rising")) {
      graph.rising = true;
      return true;
    }
    if (graph.is_tree ||
        !(lexer_.sees("connected") || lexer_.sees("directed") || lexer_.sees("acyclic"))) {
      return false;
    }
    const std::string word = lexer_.take().text;
    graph.connected |= word == "connected";
    graph.directed |= word != "connected";
    graph.acyclic |= word == "acyclic";
    return true;
  }

  Syntax& syntax_;
  Lexer lexer_;
  Scopes scopes_;
};

}  // namespace

Syntax parse(std::string name, std::string text) {
  Syntax syntax;
  syntax.name = std::move(name);
  syntax.text = std::move(text);
  Parser(syntax).parse_shape();
  std::ranges::stable_sort(syntax.warnings, {}, [](const ShapeError& it) { return it.at.line; });
  return with_types(std::move(syntax));
}

}  // namespace clove::shape
