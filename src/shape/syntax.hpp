// A parsed shape. Variables, loops and sums are numbered in the order in which they appear.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "choice/random.hpp"
#include "text/error.hpp"

namespace clove::shape {

inline constexpr int max_nesting = 32;
inline constexpr int max_operators = 200;               // in one expression
inline constexpr std::int64_t max_values = 20'000'000;  // in one input; a line counts as one too
inline constexpr std::size_t max_input_size = 256 << 20;

using Id = std::size_t;

// Thrown inside the layer. Shape turns it into a message with the file's name and line.
struct ShapeError {
  text::Position at;
  std::string message;
  bool too_large = false;
};

enum class Operator {
  number,
  variable,
  element,
  sum,  // `element` has the index as its operand
  add,
  subtract,
  multiply,
  divide,
  remainder,
  power,
  min,
  max,
  less,
  at_most,
  equal,
  unequal,
  at_least,
  greater,
  both,
  either,
  negation
};

struct Expression {
  Operator op = Operator::number;
  text::Position at = {};
  std::int64_t number = 0;
  Id id = 0;  // of the variable or the sum
  std::vector<Expression> operands = {};

  template <class Visit>
  void for_each_part(Visit visit) const {
    visit(*this);
    for (const Expression& operand : operands) operand.for_each_part(visit);
  }

  // The variables that it reads, and the one of them that is drawn last.
  [[nodiscard]] std::vector<Id> variables() const;
  [[nodiscard]] std::optional<Id> last_variable() const;
  [[nodiscard]] bool has_sum() const;
};

// What a value not yet drawn is taken to be.
enum class Outlook { least, most };

// A part of a `require`, tested as soon as a variable is drawn so that few inputs are thrown away.
struct Guard {
  Expression condition;
  Outlook outlook = Outlook::least;
  bool implied_by_graph = false;
};

struct Variable {
  enum class Kind { integer, index, list, word };

  std::string name;
  Kind kind = Kind::integer;
  choice::Range extremes = {};  // over all inputs, roughly
  Id length = 0;                // of a list or word: the variable that len() reads
  bool is_size = false;         // some loop runs that many times
  bool counts_tests = false;    // and that loop has sizes of its own
  std::vector<Id> terms = {};   // to add up when it is drawn
  std::vector<Guard> guards = {};
  std::vector<Guard> fillers = {};  // hold when a loop that it counts can use up a limit on a sum
};

// The turns of a `repeat`, a list, a word or the edges of a graph.
struct Loop {
  Expression first{.number = 1};
  Expression last = {};
  std::optional<Id> index = {};
  Id first_inside = 0;  // variables from this one on are drawn anew in each turn
};

struct Term {
  Id sum = 0;
  Expression value;
  Id trigger = 0;
  std::vector<Id> loops;  // those round the trigger that the sum spans, outermost first
};

// One of the things on a line.
struct Item {
  enum class Kind { literal, integer, list, word };

  Kind kind = Kind::literal;
  text::Position at;
  std::string text;  // of a literal; or a word's alphabet, with values that are indexes into it
  Id variable = 0;
  Expression low;
  Expression high;
  Id loop = 0;
  std::vector<Item> unprinted_length;  // one integer, for s[1..100]
  bool distinct = false;
  bool sorted = false;
};

struct Graph {
  Expression vertices;
  std::int64_t first_vertex = 1;
  bool is_tree = false;
  bool connected = false;
  bool directed = false;
  bool acyclic = false;
};

struct Statement;

struct Block {
  std::vector<Statement> statements;
  std::vector<Id> sums;  // that start again from 0 here
};

struct Statement {
  enum class Kind { line, repeat, one_of, graph, require };

  Kind kind = Kind::line;
  text::Position at;
  std::vector<Item> items;  // of a line, or after the ends of each edge
  Id loop = 0;
  Block body;  // of `one of`: the lines to choose from
  Graph graph;
  Expression condition;
};

struct Syntax {
  std::string name;
  std::string text;
  Block top;
  std::vector<Variable> variables;
  std::vector<Loop> loops;
  std::vector<Term> terms;
  Id sums = 0;
};

}  // namespace clove::shape
