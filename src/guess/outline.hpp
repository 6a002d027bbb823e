// A layout as a tree, with the tokens of all the inputs sorted into its columns.
#pragma once

#include <deque>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "guess/layout.hpp"
#include "guess/rules.hpp"

namespace clove::guess {

// How long a list or a word is, or how many turns a repeat has.
struct Extent {
  const Formula* formula = nullptr;
  std::array<Column*, 2> operands = {};
  Column* unprinted = nullptr;  // without this or a formula, it is constant
  std::size_t fewest = 0;       // that were seen
  std::size_t most = 0;

  // The column, if it is just that column's value.
  [[nodiscard]] Column* plain() const {
    return formula && formula->is_plain() ? operands[0] : nullptr;
  }
  [[nodiscard]] std::string spelled() const;  // unless it is unprinted
  [[nodiscard]] bool is_one_less() const { return formula && formula->spelling == "{0}-1"; }
};

// One item of a line, with every token that it stands for. The turn of a repeat and a length that
// is not printed are columns too, without tokens.
struct Column {
  enum class Type { integer, real, word, literal, turn, length };
  enum class Role { value, vertex, size, tests, edges };

  Type type = Type::integer;
  Role role = Role::value;
  std::string name;
  std::vector<const Token*> tokens;
  std::vector<Visit> groups;  // the tokens of each list, or of each run of the enclosing repeat
  std::optional<Extent> list;
  std::vector<Column*> earlier;  // the single values in sight, in order

  // Of numbers and lengths. The extremes of real numbers are rounded outwards.
  std::vector<std::int64_t> values;
  std::int64_t lowest = 0;
  std::int64_t highest = 0;
  std::size_t decimals = 0;

  // Of words: a pattern, or else an alphabet and a length.
  std::string pattern;
  std::string alphabet;
  Extent length;
  bool is_long_number = false;  // and so has no leading zero

  [[nodiscard]] bool is_integer() const { return type == Type::integer; }
  [[nodiscard]] bool counts() const { return role != Role::value && role != Role::vertex; }
  // One of its values, as a rule's claim says it.
  [[nodiscard]] std::string_view item() const { return list ? "{0}[i]" : "{0}"; }
  // The latest of its tokens that was read before `place`.
  [[nodiscard]] const Token& token_before(const Token* place) const;
  void set_values(std::vector<std::int64_t> seen);
};

// `form` with the columns' names for {0} and {1}.
std::string with_names(std::string_view form, const Column* first, const Column* second);

struct Part {
  enum class Kind { line, repeat, one_of };

  Kind kind = Kind::line;
  std::vector<Column*> columns = {};  // of a line
  std::vector<Part> body = {};
  Extent turns = {};
  Column* turn = nullptr;  // if a count inside depends on it

  // The turns of a table belong together, whereas tests have nothing to do with each other.
  [[nodiscard]] bool is_table() const { return kind == Kind::repeat && body.size() == 1; }
  [[nodiscard]] bool is_edge() const {
    return columns.size() > 1 && columns[1]->role == Column::Role::vertex;
  }
};

class Outline {
 public:
  // A layout leaves open whether rows of one width are queries of several kinds, and whether a long
  // row is a list. The usual reading judges by the values, and each other one takes the other side.
  enum class Reading { usual, other_tags, other_lists };

  Outline(Layout layout, std::span<const Input> inputs, Reading reading);
  Outline(const Outline&) = delete;
  Outline& operator=(const Outline&) = delete;

  // Calls visit(part, parent) in the order of the input. At the top, the parent is null.
  template <class Visitor>
  void for_each_part(Visitor visit) const {
    for (const Part& part : parts) visit_all(part, nullptr, visit);
  }
  // For an extent that is not printed.
  Column& add_length(std::vector<std::int64_t> lengths);

  std::size_t samples;
  std::deque<Column> columns;  // those with tokens are in the order of the input
  std::vector<Part> parts;
  std::vector<Rule> rules;

 private:
  template <class Visitor>
  static void visit_all(const Part& part, const Part* parent, Visitor& visit) {
    visit(part, parent);
    for (const Part& inner : part.body) visit_all(inner, &part, visit);
  }
};

}  // namespace clove::guess
