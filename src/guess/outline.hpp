// A layout as a tree, with the tokens of all the inputs sorted into its columns. The facts are
// written into it, and then it is printed.
#pragma once

#include <deque>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "guess/layout.hpp"

namespace clove::guess {

struct Column;

// Text of a shape, in which {0} and {1} stand for columns that have no names yet, and {2} for a
// number.
struct Phrase {
  std::string form;
  const Column* first = nullptr;
  const Column* second = nullptr;
  std::int64_t number = 0;
};

// How long a list or a word is, or how many turns a repeat has.
struct Extent {
  const Formula* formula = nullptr;
  std::array<Column*, 2> operands = {};
  // Without a formula, it is constant or not printed, and these are the extremes that were seen.
  std::size_t fewest = 0;
  std::size_t most = 0;
  bool is_unprinted = false;

  // The column, if it is just that column's value.
  [[nodiscard]] Column* plain() const {
    return formula && formula->is_plain() ? operands[0] : nullptr;
  }
};

// An earlier column plus `number`, or that number alone.
struct Bound {
  std::int64_t number = 0;
  const Column* column = nullptr;
};

// One item of a line, with every token that it stands for.
struct Column {
  enum class Type { integer, real, word, literal, turn };
  enum class Role { value, size, tests, edges };  // all but the first count something

  Type type = Type::integer;
  Role role = Role::value;
  std::vector<const Token*> tokens;
  std::vector<Visit> groups;  // the tokens of each list, or of each run of the enclosing repeat
  std::optional<Extent> list;
  std::vector<Column*> earlier;  // the single values in sight, in order

  // Facts of numbers. `least` and `most` are what the bounds allow at the extremes.
  Bound low;
  Bound high;
  std::int64_t least = 0;
  std::int64_t most = 0;
  std::size_t decimals = 0;
  bool is_sorted = false;
  bool is_distinct = false;
  bool holds_parents = false;  // of the vertices from 2 on, each less than its child

  // Facts of words: a pattern, or else an alphabet and a length.
  std::string pattern;
  std::string alphabet;
  Extent length;
  const Column* as_long_as = nullptr;
  bool is_balanced = false;

  [[nodiscard]] bool is_integer() const { return type == Type::integer; }
  [[nodiscard]] bool counts() const { return role != Role::value; }
  [[nodiscard]] std::vector<std::int64_t> values() const;
  // The latest of its tokens that was read before `place`.
  [[nodiscard]] const Token& token_before(const Token* place) const;
};

struct Part {
  enum class Kind { line, repeat, one_of, graph };

  Kind kind = Kind::line;
  std::vector<Column*> columns = {};  // of a line
  std::vector<Part> body = {};
  Extent turns = {};
  const Column* turn = nullptr;  // if a count inside depends on it
  Phrase graph = {};             // such as "graph {0} {1} connected"
  std::vector<Phrase> before = {};
  std::vector<Phrase> after = {};  // conditions, as statements of their own
};

class Outline {
 public:
  Outline(Layout layout, std::span<const Input> inputs);
  Outline(const Outline&) = delete;
  Outline& operator=(const Outline&) = delete;

  // Calls visit(part, parent) in the order of the input. At the top, the parent is null.
  template <class Visitor>
  void for_each_part(Visitor visit) {
    for (Part& part : parts) visit_all(part, nullptr, visit);
  }

  std::size_t samples;
  std::deque<Column> columns;  // in the order of the input
  std::vector<Part> parts;

 private:
  template <class Visitor>
  static void visit_all(Part& part, Part* parent, Visitor& visit) {
    visit(part, parent);
    for (Part& inner : part.body) visit_all(inner, &part, visit);
  }
};

}  // namespace clove::guess
