// A parsed shape. Nothing changes it once parse() has returned it: what is worked out from it later
// is kept beside it, in an Analysis.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "shape/graphs.hpp"
#include "shape/limits.hpp"
#include "shape/syntax/expression.hpp"
#include "shape/syntax/word_codes.hpp"

namespace clove::shape {

// One of the ranges in `x in -1 | 1..k`.
struct Bounds {
  Expression low;
  Expression high;
};

struct Variable {
  // An `index` is set by the walk: a loop's index, or a length. `words` is a list of words.
  enum class Kind { number, index, let, bag, list, word, words };

  std::string name;
  Kind kind = Kind::number;
  text::Position at = {};
  Expression low = {};  // of a number or an element; both are the first value of a `let`
  Expression high = {};
  std::vector<Bounds> alternatives = {};  // if there are several; low and high then span them
  int decimals = 0;
  bool has_short_forms = false;  // 0.50 may be written 0.5, and 1.00 as 1.0 or 1
  Id length = 0;                 // of a list or word: the variable that len() reads
  std::vector<Id> loops = {};    // round it, outermost first; a list's own is the last
  Id store = 0;                  // of a `let`: its number among them

  [[nodiscard]] bool is_list() const { return kind == Kind::list || kind == Kind::words; }
  [[nodiscard]] bool is_text() const { return kind == Kind::word || kind == Kind::words; }
  // A `let`, a bag and a value `from` one can hold words too.
  [[nodiscard]] bool holds_words() const { return is_text() || high.is_word; }
};

// The turns of a `repeat`, a list, a word or the edges of a graph.
struct Loop {
  Expression first = constant(1);
  Expression last = {};
  std::optional<Id> index = {};
  Id first_inside = 0;  // variables from this one on are drawn anew in each turn
  std::vector<Id> prev_slots = {};
};

// What prev() reads: the value that a name had last, in the earlier turns of a loop.
struct PrevSlot {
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

  template <class Visit>
  void for_each_part(const Visit& visit) const {
    visit(*this);
    for (const Pattern& part : parts) part.for_each_part(visit);
  }
};

// The turns of a `repeat` or a list.
struct Counting {
  Id loop = 0;
  std::optional<Id> unprinted = {};  // the variable that holds their number, for "1..20"
};

// "add"
struct Literal {
  std::string text;
};

// x in 1..n
struct Scalar {
  Id variable = 0;
};

// a[n] in 1..9, or s[n] in "a-z"
struct Sequence {
  text::Position at = {};
  Id variable = 0;
  Counting counting = {};
  std::string alphabet = {};  // of a word, whose values index it
  bool distinct = false;
  bool sorted = false;
  bool balanced = false;  // the alphabet is pairs of brackets

  [[nodiscard]] bool is_word() const { return !alphabet.empty(); }
  // Such a word is all of its line.
  [[nodiscard]] bool is_spaced() const { return alphabet.find(' ') != std::string::npos; }
};

// s in /[a-z]+/
struct Match {
  text::Position at = {};
  Id variable = 0;
  std::string written = {};  // between the slashes
  Pattern pattern = {};
  bool ends_line = false;
};

// w[n] in /YES|NO/
struct MatchList {
  Match word = {};
  Counting counting = {};
  bool distinct = false;
};

// x from bag
struct Pick {
  Id variable = 0;
  Id source = 0;  // a bag or a list
};

using Item = std::variant<Literal, Scalar, Sequence, Match, MatchList, Pick>;

struct Statement;

struct Block {
  std::vector<Statement> statements;
  std::vector<Id> sums;  // that start again from 0 here
};

struct Line {
  text::Position at;
  std::vector<Item> items;
};

struct Repeat {
  text::Position at;
  Counting counting;
  Block body;
};

struct OneOf {
  text::Position at;
  std::vector<Block> branches;
};

struct Conditional {
  text::Position at;
  Expression condition;
  std::vector<Block> branches;  // the second, if there is one, is the `else`
};

// A `tree` or a `graph`.
struct GraphLines {
  text::Position at;
  Graph graph;
  Expression vertices;
  Id loop = 0;
  Block rest_of_line;  // of each edge
};

struct Require {
  text::Position at;
  Expression condition;
  bool opens_branch = false;  // it comes first in a branch of a `one of`, and so rules that out
};

struct Assignment {
  text::Position at;
  Id variable = 0;
  Expression value;
  bool is_let = false;  // it declares the variable
};

// `let bag = []`, `put x in bag` or `take x from bag`.
struct BagChange {
  enum class Kind { start, put, take };

  text::Position at;
  Kind kind = Kind::start;
  Id bag = 0;
  Expression value = {};
};

struct Statement {
  using Form =
      std::variant<Line, Repeat, OneOf, Conditional, GraphLines, Require, Assignment, BagChange>;

  Form form;
  Id first_variable = 0;  // those that it declares, at any depth
  Id end_variable = 0;

  // Null if it has another form.
  template <class SomeForm>
  [[nodiscard]] const SomeForm* as() const {
    return std::get_if<SomeForm>(&form);
  }
  [[nodiscard]] bool prints() const {
    return !as<Require>() && !as<Assignment>() && !as<BagChange>();
  }
  [[nodiscard]] std::span<const Block> blocks() const;
};

// Joins lambdas for std::visit.
template <class... Cases>
struct Overloaded : Cases... {
  using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

// The fixed word that a line, or the first line of a block, starts with; or nothing.
std::string_view keyword_of(const Line& line);
std::string_view keyword_of(const Block& block);
// Whether each branch starts with a word of its own.
bool has_keywords(const OneOf& one_of);

// Null if no statement of the block prints.
const Statement* first_printing(const Block& block);

// Visits the statements of a block at any depth, each before those inside it.
template <class Visit>
void for_each_statement(const Block& block, const Visit& visit) {
  for (const Statement& statement : block.statements) {
    visit(statement);
    for (const Block& inner : statement.blocks()) for_each_statement(inner, visit);
  }
}

// The same for the statements of one form.
template <class SomeForm, class Visit>
void for_each_form(const Block& block, const Visit& visit) {
  for_each_statement(block, [&visit](const Statement& statement) {
    if (const auto* const form = statement.as<SomeForm>()) visit(*form);
  });
}

// The same for the items of one kind on its lines.
template <class SomeItem, class Visit>
void for_each_item(const Block& block, const Visit& visit) {
  for_each_form<Line>(block, [&visit](const Line& line) {
    for (const Item& item : line.items) {
      if (const SomeItem* const found = std::get_if<SomeItem>(&item)) visit(*found);
    }
  });
}

// The same for all patterns, those of lists too.
template <class Visit>
void for_each_match(const Block& block, const Visit& visit) {
  for_each_item<Match>(block, visit);
  for_each_item<MatchList>(block, [&visit](const MatchList& list) { visit(list.word); });
}

struct Syntax {
  std::string name;
  std::string text;
  Block top;
  std::vector<Variable> variables;
  std::vector<Loop> loops;
  std::vector<PrevSlot> prev_slots;
  std::vector<Sum> sums;
  std::vector<Term> terms;
  Id lets = 0;
  WordCodes::Table codes;  // of quoted words
  std::vector<ShapeError> warnings;

  // "input.shape:3"
  [[nodiscard]] std::string place_of(text::Position at) const;
};

}  // namespace clove::shape
