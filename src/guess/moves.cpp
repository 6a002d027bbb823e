#include "guess/moves.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

#include "shape/graphs.hpp"
#include "text/split.hpp"
#include "text/strings.hpp"

namespace clove::guess {
namespace {

namespace cost {
constexpr double row = 3;
constexpr double field = 1;
constexpr double list_after_fields = 1.5;
constexpr double repeat = 1;
constexpr double long_test = 2;     // a repeat of several clauses, right after the first line
constexpr double long_body = 7;     // or anywhere else
constexpr double bare_nesting = 5;  // a repeat that starts with another
constexpr double fresh_operand = 1.5;
constexpr double used_operand = 2.5;
constexpr double outer_operand = 5;    // the count of a long repeat, used again inside it
constexpr double buried_operand = 3;   // neither on a first line, nor alone on its own
constexpr double later_operand = 1.5;  // m-1 is rarer than n-1, after "n m"
constexpr double constant_count = 6.9;
constexpr double unvarying_formula = 3;
constexpr double until_sentinel = 4;
constexpr double until_end_of_file = 22;
constexpr double until_end_of_line = 12;
constexpr double tags = 2;
constexpr double each_tag = 2;
constexpr double mixed_kinds = 6;
constexpr double ignored_test_count = 6;
constexpr double like_lines_per_test = 3.9;
constexpr double implausible = 30;
}  // namespace cost

constexpr std::size_t most_clauses = 32;
constexpr std::size_t most_open_repeats = 3;
constexpr std::size_t most_fields = 8;  // a longer row is a list of constant length
constexpr std::size_t most_fields_before_list = 4;
constexpr std::size_t most_operands = 12;
constexpr std::size_t most_constant_turns = 1000;
constexpr std::size_t most_edges_ahead = 1000;  // longer inputs do not fit a layout by chance

bool has_count(const Clause& clause, Count::Kind kind) {
  return clause.count && clause.count->kind == kind;
}

bool is_used(const Layout& layout, Operand operand) {
  return std::ranges::any_of(layout,
                             [operand](const Clause& clause) { return clause.uses(operand); });
}

// "0", "0 0", "-1" or one word such as "END".
bool looks_like_sentinel(const Line& line) {
  const auto is_stop = [](const Token& token) { return token.text == "0" || token.text == "-1"; };
  return std::ranges::all_of(line.tokens, is_stop) ||
         (line.tokens.size() == 1 && line.tokens[0].kind == Token::Kind::word &&
          std::ranges::count(std::array{"end", "stop", "#", "*", "."},
                             text::lower_case(line.tokens[0].text)) > 0);
}

// Each line is an edge, or the parent of the next vertex from 2 on.
bool is_tree(std::span<const Line> lines) {
  const shape::Graph tree{.is_tree = true, .connected = true};
  shape::GraphCheck check(tree, std::ssize(lines) + 1);
  std::int64_t child = 1;
  for (const Line& line : lines) {
    ++child;
    const std::int64_t from = line.tokens[0].value;
    const std::int64_t to = line.tokens.size() > 1 ? line.tokens[1].value : child;
    const std::int64_t last = line.tokens.size() > 1 ? std::ssize(lines) + 1 : child;
    if (line.tokens.size() != lines[0].tokens.size() || std::min(from, to) < 1 ||
        std::max(from, to) > last || check.add({from - 1, to - 1})) {
      return false;
    }
  }
  return true;
}

class MoveFinder {
 public:
  explicit MoveFinder(const Draft& draft)
      : layout_(draft.layout()), open_(draft.open_repeats()), cursors_(draft.active_cursors()) {}

  std::vector<Move> all() {
    const std::size_t clauses_in_body = open_.empty() ? 0 : layout_.size() - open_.back() - 1;
    if (clauses_in_body > 0) moves_.push_back({});
    if (layout_.size() == most_clauses || (clauses_in_body > 0 && !can_have_long_body()))
      return moves_;
    if (clauses_in_body == 1) extra_cost_ = open_.back() <= 1 ? cost::long_test : cost::long_body;
    add_fixed_rows();
    if (is_inside(Count::Kind::constant)) return moves_;
    const Counts counts = counts_of(0);
    add_lists(counts);
    if (!open_.empty() && clauses_in_body == 0) extra_cost_ = cost::bare_nesting;
    if (open_.size() < most_open_repeats && (open_.empty() || can_have_long_body()))
      add_repeats(counts);
    return moves_;
  }

 private:
  using Sizes = std::vector<std::size_t>;
  using Counts = std::vector<std::pair<Count, double>>;  // each with its cost

  [[nodiscard]] bool is_inside(Count::Kind kind) const {
    return !open_.empty() && has_count(layout_[open_.back()], kind);
  }

  [[nodiscard]] bool can_have_long_body() const {
    const Count count = layout_[open_.back()].count.value_or(Count{});
    return count.formula ? count.formula->is_plain() : count.kind == Count::Kind::unprinted;
  }

  [[nodiscard]] const Line* next_line() const {
    for (const Cursor* cursor : cursors_) {
      if (!cursor->rest().empty()) return cursor->rest().data();
    }
    return nullptr;
  }

  // In each active input, if it fits them all and says something.
  template <class Measure>
  [[nodiscard]] std::optional<Sizes> sizes_by(Measure measure) const {
    Sizes sizes;
    for (const Cursor* cursor : cursors_) {
      const std::optional<std::size_t> size = measure(*cursor);
      if (!size) return std::nullopt;
      sizes.push_back(*size);
    }
    if (open_.empty() && std::ranges::max(sizes) == 0) return std::nullopt;
    return sizes;
  }

  [[nodiscard]] std::optional<Sizes> widths_of(const Clause& row) const {
    return sizes_by([&](const Cursor& cursor) { return cursor.width_of(row, layout_.size()); });
  }

  [[nodiscard]] std::optional<Sizes> turns_of(const Count& count) const {
    return sizes_by([&](const Cursor& cursor) {
      const std::optional<std::size_t> turns = cursor.value_of(count, layout_.size());
      return turns <= cursor.rest().size() ? turns : std::nullopt;
    });
  }

  // A formula that gives the same sizes as `rivals` cheaper ones has little to add. It has some in
  // a repeat, whose later turns may yet tell them apart.
  [[nodiscard]] bool is_worth_trying(const Count& count, int rivals) const {
    return count.formula->is_common() || rivals < (open_.empty() ? 1 : 4);
  }

  // One formula or another would give a size that is the same in every input.
  static double doubt_about(const Count& count, const Sizes& sizes) {
    if (count.formula->is_plain() || sizes.size() < 2) return 0;
    return std::ranges::min(sizes) == std::ranges::max(sizes) ? cost::unvarying_formula : 0;
  }

  // Likewise, one of many fields would give the width of a line that is always a pair or a triple.
  static double doubt_about_list(const Count& count, const Sizes& widths) {
    const bool is_chance = count.operands[0].field >= 2 && !widths.empty() && widths[0] <= 3 &&
                           std::ranges::min(widths) == std::ranges::max(widths);
    return is_chance ? cost::unvarying_formula : doubt_about(count, widths);
  }

  void offer_row(const Clause& row, double cost) {
    if (!widths_of(row)) return;
    const auto fields = static_cast<double>(row.fields);
    moves_.push_back({row, extra_cost_ + cost::row + fields * cost::field + cost});
  }

  // Several words on a line that comes only once: the next sentence will have another number.
  [[nodiscard]] bool is_sentence(const Line& line) const {
    const auto words = std::ranges::count(line.tokens, Token::Kind::word, &Token::kind);
    const auto is_letter = [](const Token& token) { return token.text.size() == 1; };
    return open_.empty() && cursors_.size() == 1 && words >= 3 &&
           2 * words > std::ssize(line.tokens) && !std::ranges::all_of(line.tokens, is_letter);
  }

  void add_fixed_rows() {
    // The first test of a file may have no edges or queries. Later ones will check these widths.
    for (std::size_t fields = 1; cursors_.empty() && fields <= 4; ++fields)
      offer_row({.fields = fields}, 0);
    const Line* line = next_line();
    if (!line) return;
    const std::size_t width = line->tokens.size();
    if (is_sentence(*line)) return;
    if (width <= most_fields) {
      offer_row({.fields = width}, 0);
    } else {
      offer_row({.count = Count{.kind = Count::Kind::constant, .constant = width}},
                most_fields * cost::field);
    }
  }

  void add_lists(const Counts& earlier_counts) {
    const Line* line = next_line();
    const std::size_t room = line ? line->tokens.size() : most_fields_before_list;
    for (std::size_t fields = 0; fields <= std::min(room, most_fields_before_list); ++fields) {
      std::map<Sizes, int> rivals;
      const Counts own_counts = fields == 0 ? Counts() : counts_of(fields);
      Clause row{.fields = fields};
      for (const auto& [count, cost] : fields == 0 ? earlier_counts : own_counts) {
        row.count = count;
        const std::optional<Sizes> widths = widths_of(row);
        if (widths && is_worth_trying(count, rivals[*widths]++))
          offer_row(row, cost + doubt_about_list(count, *widths) +
                             (fields > 0 ? cost::list_after_fields : 0));
      }
    }
    // These two fit nearly anything, so they are kept from places where they would hide a mistake.
    const bool starts_with_word = line && line->tokens[0].kind == Token::Kind::word;
    if (open_.empty() || starts_with_word) offer_row({.count = Count{}}, cost::until_end_of_line);
    if (is_inside(Count::Kind::formula) || (!open_.empty() && starts_with_word))
      offer_row({.kind = Clause::Kind::tagged_row}, cost::tags);
  }

  void offer_repeat(const Count& count, double cost, bool is_borne_out = false) {
    moves_.push_back(
        {Clause{.kind = Clause::Kind::repeat, .count = count, .is_borne_out = is_borne_out},
         extra_cost_ + cost::repeat + cost, cost::row + cost::field});
  }

  void add_repeats(const Counts& counts) {
    const Sizes runs = sizes_by(like_lines).value_or(Sizes());
    std::map<Sizes, int> rivals;
    for (const auto& [count, cost] : counts) {
      const std::optional<Sizes> turns = turns_of(count);
      if (!turns || !is_worth_trying(count, rivals[*turns]++)) continue;
      const bool has_tree = count.formula->spelling == "{0}-1" && tree_comes_next(*turns);
      const bool is_telling = has_tree && std::reduce(turns->begin(), turns->end()) >= 3;
      offer_repeat(count,
                   cost + doubt_about(count, *turns) - (is_telling ? saved_by_tree_ahead : 0),
                   has_tree || *turns == runs);
    }
    const Line* line = next_line();
    if (!line) return;
    const std::size_t turns = runs.empty() ? 0 : std::ranges::min(runs);
    if (turns >= fewest_constant_turns(*line) && turns <= most_constant_turns) {
      // Where numbers come first, one of them usually counts such lines.
      const bool is_odd = (!layout_.empty() || cursors_.size() == 1) &&
                          line->tokens[0].kind == Token::Kind::integer;
      offer_repeat({.kind = Count::Kind::constant, .constant = turns},
                   cost::constant_count * (is_odd ? 2 : 1));
    }
    add_like_lines_per_test(*line);
    if (!open_.empty()) return;
    offer_repeat({}, cost::until_end_of_file);
    const Line& last = cursors_[0]->input().lines.back();
    if (looks_like_sentinel(last)) offer_repeat({.sentinel = &last}, cost::until_sentinel);
  }

  // A tree's lines look like those after them, and only their values show where it ends.
  [[nodiscard]] bool tree_comes_next(const Sizes& turns) const {
    bool only_counts = true;  // lines "1", "2", "3" say nothing
    for (std::size_t i = 0; i < turns.size(); ++i) {
      const std::span<const Line> lines = cursors_[i]->rest().first(turns[i]);
      if (turns[i] > most_edges_ahead || !is_tree(lines)) return false;
      std::int64_t next = 0;
      for (const Line& line : lines)
        only_counts &= line.tokens.size() == 1 && line.tokens[0].value == ++next;
    }
    return !only_counts;
  }

  // As where each of t tests is a board of 8 rows.
  void add_like_lines_per_test(const Line& line) {
    if (layout_.size() != 2 || layout_[0].fields != 1 || open_.empty()) return;
    const Count tests = layout_[1].count.value_or(Count{});
    if (!tests.formula || !tests.formula->is_plain()) return;
    const std::size_t turns =
        cursors_[0]->rest().size() / cursors_[0]->value_of(tests, 1).value_or(1);
    if (turns >= fewest_constant_turns(line)) {
      offer_repeat({.kind = Count::Kind::constant, .constant = turns},
                   cost::like_lines_per_test - cost::bare_nesting);
    }
  }

  // A few numbers on lines of their own are more often separate values, each with its own range.
  static std::size_t fewest_constant_turns(const Line& line) {
    return line.tokens.size() == 1 && line.tokens[0].kind == Token::Kind::integer ? 7 : 3;
  }

  // How many lines of one width come next, up to one more than a constant count may be.
  static std::optional<std::size_t> like_lines(const Cursor& cursor) {
    const std::span<const Line> rest = cursor.rest();
    std::size_t run = 0;
    while (run < std::min(most_constant_turns + 1, rest.size()) &&
           rest[run].tokens.size() == rest[0].tokens.size()) {
      ++run;
    }
    return run;
  }

  // The values in sight of the next clause, whose own first fields are among them.
  [[nodiscard]] std::vector<Operand> operands(std::size_t own_fields) const {
    std::vector<Operand> found;
    for (std::size_t index = 0; index < layout_.size(); ++index) {
      const Clause& clause = layout_[index];
      for (std::size_t field = 0; field < clause.fields; ++field) {
        if ((clause.has_words >> field & 1U) == 0) found.push_back({index, field});
      }
      if (clause.end > 0) index = clause.end - 1;
    }
    // The n or n-1 rows of a triangle are counted by the turn.
    if (own_fields == 0 && !open_.empty() && open_.back() + 1 == layout_.size()) {
      const Formula* rows = layout_.back().count.value_or(Count{}).formula;
      if (rows != nullptr && rows->is_common()) found.push_back({open_.back(), Operand::turn});
    }
    for (std::size_t field = 0; field < own_fields; ++field)
      found.push_back({layout_.size(), field});
    if (found.size() > most_operands) found.erase(found.begin(), found.end() - most_operands);
    return found;
  }

  // Sizes tend to come in the order of what they count, and not long before it.
  [[nodiscard]] double cost_of(Operand operand) const {
    if (operand.field == Operand::turn) return cost::used_operand + 1;
    for (const std::size_t repeat : open_) {
      if (repeat + 1 < layout_.size() && layout_[repeat].uses(operand)) return cost::outer_operand;
    }
    double out_of_order = is_used(layout_, {operand.clause, operand.field + 1}) ? 1 : 0;
    for (std::size_t field = 0; field < operand.field; ++field)
      out_of_order += is_used(layout_, {operand.clause, field}) ? 0 : 1;
    const auto distance = static_cast<double>(layout_.size() - operand.clause);
    const bool is_buried = operand.clause > 0 && operand.clause < layout_.size() &&
                           layout_[operand.clause].fields > 1 &&
                           layout_[operand.clause - 1].kind != Clause::Kind::repeat;
    return (is_buried ? cost::buried_operand : 0) +
           (is_used(layout_, operand) ? cost::used_operand : cost::fresh_operand) +
           0.1 * out_of_order + 0.01 * distance;
  }

  [[nodiscard]] Counts counts_of(std::size_t own_fields) const {
    std::vector<std::pair<Operand, double>> priced;
    for (const Operand operand : operands(own_fields))
      priced.emplace_back(operand, cost_of(operand));
    Counts found;
    for (const Formula& formula : formulas()) {
      const auto add = [&](Operand first, Operand second, double cost) {
        if (!formula.is_plain() && first.field > 0) cost += cost::later_operand;
        found.emplace_back(Count{Count::Kind::formula, &formula, {first, second}},
                           formula.cost + cost);
      };
      const bool takes_two = formula.takes_two();
      // Beside other fields, the rarer formulas are not worth the time that they take to try.
      if (own_fields > 0 && !formula.is_common() && formula.spelling != "2*{0}") continue;
      for (const auto& [first, first_cost] : priced) {
        if (!takes_two) {
          add(first, first, first_cost);
          continue;
        }
        for (const auto& [second, second_cost] : priced) {
          const bool go_together = first.clause == second.clause || second.field == Operand::turn;
          if (first != second && go_together) add(first, second, first_cost + second_cost);
        }
      }
    }
    return found;
  }

  const Layout& layout_;
  const std::vector<std::size_t>& open_;
  std::vector<const Cursor*> cursors_;
  double extra_cost_ = 0;
  std::vector<Move> moves_;
};

// Inputs that all have as many turns do not show that the number may vary.
bool ends_by_chance(const Draft& draft, std::size_t index) {
  const Clause& repeat = draft.layout()[index];
  if (repeat.end == 0 || !has_count(repeat, Count::Kind::unprinted)) return false;
  const std::size_t turns = draft.cursors()[0].turns_of(index);
  for (const Cursor& cursor : draft.cursors()) {
    if (cursor.turns_of(index) != turns) return false;
  }
  if (repeat.count->sentinel) return turns < 2;
  const auto body = std::span(draft.layout()).subspan(index + 1, repeat.end - index - 1);
  return turns < 3 || std::ranges::all_of(body, [](const Clause& clause) {
           return clause.kind != Clause::Kind::repeat && !clause.count;
         });
}

// Words and numbers in one field, or among the tags.
bool mixes_kinds(const Clause& clause) {
  if (clause.width_by_tag.empty()) return (clause.has_words & clause.has_numbers) != 0;
  return text::is_digit(clause.width_by_tag.begin()->first[0]) !=
         text::is_digit(clause.width_by_tag.rbegin()->first[0]);
}

// A row that was never read, or a list that was always empty.
bool was_never_seen(const Clause& clause) {
  return clause.kind == Clause::Kind::row &&
         (clause.has_words | clause.has_numbers) >> (clause.count ? clause.fields : 0) == 0;
}

// Outline tells kinds of rows apart where their widths do not.
bool needs_no_tags(const Clause& clause) {
  return !clause.width_by_tag.empty() && std::ranges::all_of(clause.width_by_tag, [&](auto kind) {
    return kind.second == clause.width_by_tag.begin()->second;
  });
}

// Reading misses this where the count is inside a repeat that has no turns.
bool counts_by_non_integer(const Layout& layout) {
  for (std::size_t index = 0; index < layout.size(); ++index) {
    const Clause& clause = layout[index];
    for (std::size_t field = 0; field < clause.fields; ++field) {
      if ((clause.has_non_integers >> field & 1U) && is_used(layout, {index, field})) return true;
    }
  }
  return false;
}

// A rare formula and a list of any length can, between them, explain away a line that is wrong.
bool is_contrived(const Layout& layout) {
  const auto is_rare = [](const Clause& clause) {
    return has_count(clause, Count::Kind::formula) && !clause.count->formula->is_common();
  };
  const auto is_open_ended = [](const Clause& clause) {
    return clause.kind == Clause::Kind::row && has_count(clause, Count::Kind::unprinted);
  };
  return std::ranges::any_of(layout, is_rare) && std::ranges::any_of(layout, is_open_ended);
}

// A first line that is always "1" most likely counts the tests that follow.
bool ignores_one_test(const Draft& draft) {
  for (const Cursor& cursor : draft.cursors()) {
    const std::vector<Line>& lines = cursor.input().lines;
    if (lines.size() < 2 || lines[0].tokens.size() > 1 || lines[0].tokens[0].text != "1")
      return false;
  }
  const Layout& layout = draft.layout();
  return layout.size() < 2 || !layout[1].uses({0, 0}) || layout[1].end != layout.size();
}

}  // namespace

std::vector<Move> moves_from(const Draft& draft) { return MoveFinder(draft).all(); }

double surcharge_of(const Draft& draft) {
  const Layout& layout = draft.layout();
  double total = 0;
  for (std::size_t index = 0; index < layout.size(); ++index) {
    const Clause& clause = layout[index];
    for (const auto& [tag, width] : clause.width_by_tag)
      total += cost::each_tag + cost::field * static_cast<double>(width) / 2;
    if (mixes_kinds(clause)) total += cost::mixed_kinds;
    if (ends_by_chance(draft, index)) total += cost::implausible;
  }
  if (!draft.is_complete()) return total;
  if (std::ranges::any_of(layout, was_never_seen) || std::ranges::any_of(layout, needs_no_tags) ||
      is_contrived(layout) || counts_by_non_integer(layout))
    return std::numeric_limits<double>::infinity();
  if (ignores_one_test(draft)) total += cost::ignored_test_count;
  return total;
}

}  // namespace clove::guess
