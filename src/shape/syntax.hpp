// A parsed shape. The parser fills it in; then types.hpp, extremes.hpp, layout.hpp, guards.hpp and
// pacing.hpp each add what they work out.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "shape/expression.hpp"
#include "shape/interval.hpp"

namespace clove::shape {

inline constexpr int max_nesting = 32;
inline constexpr int max_operators = 200;  // in one expression
inline constexpr int max_decimals = 18;
inline constexpr std::int64_t max_values = 20'000'000;  // in one input; a line counts as one too
inline constexpr std::size_t max_input_size = 256 << 20;

// A part of a `require`, tested as soon as a variable is drawn so that few inputs are thrown away.
// It refuses a value only if no valid input can have it there.
struct Guard {
  Expression condition;
  const char* complaint = nullptr;       // if it is hardly ever met
  std::optional<Id> loop = {};           // it holds for each index of this later loop
  std::vector<Expression> indexes = {};  // by which it then reads the list that it guards
};

// A limit on how often a list or word holds one value: `total op limit`.
struct Tally {
  Expression counted;
  Operator op = Operator::equal;
  Expression limit;
  std::optional<Id> term = {};  // if the total is a sum of counts
};

// A value that narrows its own range in later turns must leave room for them.
struct Pace {
  bool rises = true;
  std::vector<Expression> steps;  // the least by which each such value of a turn moves on
};

struct Variable {
  // An `index` is set by the walk: a loop's index, or a length. `words` is a list of words.
  enum class Kind { number, index, let, list, word, words };

  std::string name;
  Kind kind = Kind::number;
  text::Position at = {};
  Expression low = {};  // of a number or an element; both are the first value of a `let`
  Expression high = {};
  int decimals = 0;
  Id length = 0;               // of a list or word: the variable that len() reads
  std::vector<Id> loops = {};  // round it, outermost first; a list's own is the last
  bool is_size = false;        // some loop runs that many times
  bool counts_tests = false;   // and that loop has sizes of its own
  bool bounds_size = false;    // some size can be no larger than it allows
  bool shares_limit = false;   // its product with a later size is limited
  bool is_counted = false;     // count() reads it
  bool is_compared = false;    // a word that is read as a whole
  bool moves = false;          // its range depends on earlier turns, which may leave it empty
  Id store = 0;                // of a `let`: where State keeps it
  std::vector<Expression> changes = {};  // of a `let`: what later lines assign to it
  std::vector<Id> terms = {};            // to add up when it is drawn
  std::vector<Id> memories = {};         // to keep it in

  Interval extremes = {INT64_MIN, INT64_MAX};  // over all inputs
  std::vector<Guard> guards = {};
  std::vector<Guard> fillers = {};  // hold when a loop that it counts can use up a limit on a sum
  std::vector<Tally> tallies = {};
  std::vector<Id> unique_terms = {};  // those of its terms that distinct() forbids to repeat
  std::optional<Pace> pace = {};

  [[nodiscard]] bool is_list() const { return kind == Kind::list || kind == Kind::words; }
  [[nodiscard]] bool is_text() const { return kind == Kind::word || kind == Kind::words; }
};

// The turns of a `repeat`, a list, a word or the edges of a graph.
struct Loop {
  Expression first = constant(1);
  Expression last = {};
  std::optional<Id> index = {};
  Id first_inside = 0;  // variables from this one on are drawn anew in each turn
  std::vector<Id> memories = {};
};

// What prev() reads: the value that a name had last, in the earlier turns of a loop.
struct Memory {
  std::string name;
  text::Position at;
  std::vector<Id> loops;  // round the prev(); the name must belong to one of them
  std::vector<Id> sources = {};
};

// What a sum gains each time that `trigger` is drawn.
struct Term {
  Id sum = 0;
  std::vector<Expression> values;  // one; or the arguments of distinct()
  Id trigger = 0;
  bool per_element = false;       // of a list; otherwise it waits for the whole list
  std::vector<Id> loops;          // those round the trigger that the sum spans, outermost first
  std::optional<Id> branch = {};  // the first variable of the innermost branch round the trigger
  bool is_stale = false;          // it reads what was left over from another block or list
};

// distinct(x, y) is a sum too: it counts the repeats, and must be 0.
struct Sum {
  bool counts_repeats = false;
  int decimals = 0;
  std::vector<Id> terms = {};
  Interval extremes = {};
};

struct Pattern {
  enum class Kind { letter, sequence, choice, repeat };

  Kind kind = Kind::sequence;
  std::string letters = {};         // that a letter may be
  std::vector<Pattern> parts = {};  // a repeat has one
  Expression low = {};              // how often it comes
  Expression high = {};
  bool is_fixed = false;  // {n}

  [[nodiscard]] bool may_hold(char letter) const;
};

// One of the things on a line.
struct Item {
  // A `word` is drawn from an alphabet, and a `match` from a pattern.
  enum class Kind { literal, number, list, word, match, matches };

  Kind kind = Kind::literal;
  text::Position at;
  std::string text;  // of a literal or pattern; or an alphabet, with values that index it
  Id variable = 0;
  Id loop = 0;
  std::optional<Id> unprinted_length;  // for s[1..100]
  Pattern pattern;
  bool distinct = false;
  bool sorted = false;
  bool balanced = false;  // the alphabet is pairs of brackets
  bool ends_line = false;
};

struct Graph {
  Expression vertices = {};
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
  enum class Kind { line, repeat, one_of, conditional, graph, require, let, assignment };
  // How to tell that a `repeat` with an unprinted count is over, short of the end of the input.
  enum class Ending { input_ends, follower_fits, turn_does_not_fit };

  Kind kind = Kind::line;
  text::Position at;
  std::vector<Item> items;
  // A repeat's body; the branches; `if` and `else`; or the rest of each edge's line.
  std::vector<Block> blocks;
  Expression value;  // the condition, or what is assigned
  Id variable = 0;   // to which it is assigned
  Id loop = 0;
  Graph graph;
  Id first_variable = 0;  // those that it declares, at any depth
  Id end_variable = 0;

  std::optional<Id> unprinted_count;  // for repeat 1..20
  Ending ending = Ending::input_ends;
  const Statement* follower = nullptr;
  bool has_keywords = false;  // each branch of a `one of` starts with a word of its own
  bool opens_branch = false;  // a `require` that comes first in a branch, and so rules it out
  std::string last_line;      // the follower, if it is fixed text
};

// The fixed word that a line, or the first line of a block, starts with; or nothing.
std::string_view keyword_of(const Statement& line);
std::string_view keyword_of(const Block& block);

// Null if the block has only `require`, `let` and assignments.
const Statement* first_printing(const Block& block);

// Visits the statements of a block at any depth, each before those inside it.
template <class SomeBlock, class Visit>
void for_each_statement(SomeBlock& block, Visit&& visit) {
  for (auto& statement : block.statements) {
    visit(statement);
    for (auto& inner : statement.blocks) for_each_statement(inner, visit);
  }
}

// Statements point at each other, so a Syntax stays where it was parsed.
struct Syntax {
  std::string name;
  std::string text;
  Block top;
  std::vector<Variable> variables;
  std::vector<Loop> loops;
  std::vector<Memory> memories;
  std::vector<Sum> sums;
  std::vector<Term> terms;
  Id lets = 0;
  std::map<std::string, std::int64_t, std::less<>> codes;  // of quoted words: see Words
  std::vector<ShapeError> warnings;
  std::optional<text::Position> ambiguity;  // where an input might be read otherwise than drawn

  // "input.shape:3"
  [[nodiscard]] std::string place_of(text::Position at) const;
};

}  // namespace clove::shape
