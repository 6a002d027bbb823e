#include "shape/analysis/guards.hpp"

#include <algorithm>
#include <set>

namespace clove::shape {
namespace {

// Past these, a condition stays where it is: it is then met by drawing again.
constexpr int max_guard_size = 2 * max_operators;
constexpr int max_statements_passed = 200;

// `a op b` as `b op a`.
Operator mirrored(Operator op) {
  if (op == Operator::less) return Operator::greater;
  if (op == Operator::greater) return Operator::less;
  if (op == Operator::at_most) return Operator::at_least;
  return op == Operator::at_least ? Operator::at_most : op;
}

Expression either_of(Expression excuse, Expression condition) {
  const text::Position at = condition.at;
  return combined(Operator::either, at, std::move(excuse), std::move(condition));
}

// Whether it changes one of the variables in a way that a condition cannot be rewritten for.
bool changes_any(const Statement& statement, const std::vector<Id>& variables) {
  const auto is_one = [&variables](Id id) { return std::ranges::count(variables, id) > 0; };
  if (const auto* const change = statement.as<BagChange>()) return is_one(change->bag);
  bool changes = false;
  for (const Block& block : statement.blocks()) {
    for_each_form<Assignment>(block, [&](const Assignment& inner) {
      changes |= !inner.is_let && is_one(inner.variable);
    });
    for_each_form<BagChange>(block, [&](const BagChange& inner) { changes |= is_one(inner.bag); });
  }
  return changes;
}

// Walks back from each condition, and rewrites it on the way so that it says the same thing there.
class GuardPlacer {
 public:
  GuardPlacer(const Syntax& syntax, const std::vector<Uses>& uses,
              const std::vector<SizeRole>& sizes, const Extremes& extremes)
      : syntax_(syntax),
        uses_(uses),
        sizes_(sizes),
        extremes_(extremes),
        constraints_(syntax.variables.size()) {}

  std::vector<Constraints> run() {
    visit(syntax_.top, nullptr);
    return std::move(constraints_);
  }

 private:
  struct Level {
    const Block* block;
    const Statement* owner;
    std::size_t passed;  // statements of the block, with the one in hand
  };

  void visit(const Block& block, const Statement* owner) {
    path_.push_back({&block, owner, 0});
    for (const Statement& statement : block.statements) {
      ++path_.back().passed;
      if (const auto* const require = statement.as<Require>())
        hoist(require->condition, rarely_met);
      if (const auto* const lines = statement.as<GraphLines>(); lines && !lines->graph.is_tree)
        hoist_edge_count(*lines);
      if (const auto* const line = statement.as<Line>()) hoist_even_lengths(*line);
      for (const Block& inner : statement.blocks()) visit(inner, &statement);
    }
    path_.pop_back();
  }

  // Statements seldom say that there can be no more edges than pairs of vertices.
  void hoist_edge_count(const GraphLines& statement) {
    const char* const complaint = "these ranges almost never allow such a graph";
    const Graph& graph = statement.graph;
    const text::Position at = statement.at;
    const Expression& edges = syntax_.loops[statement.loop].last;
    const Expression one_fewer = combined(Operator::subtract, at, statement.vertices, constant(1));
    const Expression pairs = combined(
        Operator::divide, at, combined(Operator::multiply, at, statement.vertices, one_fewer),
        constant(graph.has_both_directions() ? 1 : 2));
    hoist(combined(Operator::at_most, at, edges, pairs), complaint);
    if (graph.connected) hoist(combined(Operator::at_least, at, edges, one_fewer), complaint);
  }

  void hoist_even_lengths(const Line& line) {
    for (const Item& item : line.items) {
      const auto* const word = std::get_if<Sequence>(&item);
      if (word == nullptr || !word->balanced) continue;
      const Id length = syntax_.variables[word->variable].length;
      const Expression rest = combined(Operator::remainder, word->at, reading(length), constant(2));
      hoist(combined(Operator::equal, word->at, rest, constant(0)), odd_length);
    }
  }

  void hoist(const Expression& condition, const char* complaint) {
    if (condition.op == Operator::both) {
      for (const Expression& part : condition.operands) hoist(part, complaint);
      return;
    }
    Guard guard{condition, complaint};
    int passed = 0;
    for (auto level = path_.rbegin(); level != path_.rend(); ++level) {
      // The statement in hand has its turn only if it is the line that implies the condition.
      const Statement& own = level->block->statements[level->passed - 1];
      const bool includes_own = level == path_.rbegin() && own.as<Line>();
      for (std::size_t i = level->passed - (includes_own ? 0 : 1); i-- > 0;) {
        if (++passed > max_statements_passed || !pass(guard, level->block->statements[i])) return;
      }
      if (level->owner == nullptr || !leave(guard, *level->owner, *level->block)) return;
    }
  }

  // Moves the guard from the end of a statement to its start, if it can go there.
  bool pass(Guard& guard, const Statement& statement) {
    if (changes_any(statement, guard.condition.variables())) return false;
    attach(guard, statement);
    const auto* const assignment = statement.as<Assignment>();
    if (assignment == nullptr) return true;
    replace_parts(guard.condition, [assignment](const Expression& part) {
      const bool is_it = part.op == Operator::variable && part.id == assignment->variable;
      return is_it ? std::optional(assignment->value) : std::nullopt;
    });
    return guard.condition.size() <= max_guard_size;
  }

  // Moves the guard from the start of a block to the start of the statement that owns it.
  bool leave(Guard& guard, const Statement& owner, const Block& block) const {
    Expression& condition = guard.condition;
    if (condition.has(Operator::sum)) return false;
    if (const auto* const fork = owner.as<Conditional>()) {
      const bool is_else = &block != fork->branches.data();
      condition =
          either_of(is_else ? fork->condition
                            : Expression{Operator::negation, fork->at, 0, {fork->condition}},
                    std::move(condition));
      return true;
    }
    if (const auto* const graph = owner.as<GraphLines>())
      return leave_loop(guard, graph->loop, graph->at);
    const auto* const repeat = owner.as<Repeat>();
    return repeat != nullptr && leave_loop(guard, repeat->counting.loop, repeat->at);
  }

  bool leave_loop(Guard& guard, Id id, text::Position at) const {
    Expression& condition = guard.condition;
    const Loop& loop = syntax_.loops[id];
    if (guard.loop || depends_on_turns(condition) || depends_on_turns(loop.first) ||
        depends_on_turns(loop.last))
      return false;
    const std::vector<Id> read = condition.variables();
    if (loop.index && std::ranges::count(read, *loop.index) > 0) {
      guard.loop = id;
    } else {
      condition =
          either_of(combined(Operator::less, at, loop.last, loop.first), std::move(condition));
    }
    return true;
  }

  [[nodiscard]] bool depends_on_turns(const Expression& expression) const {
    return expression.any_part([this](const Expression& part) {
      return part.op == Operator::previous || part.op == Operator::sum ||
             (part.reads_variable() && !uses_[part.id].changes.empty());
    });
  }

  // The variables that decide an expression, also through sums, lets and lengths.
  void gather(const Expression& expression, std::set<Id>& ids, int depth = 0) const {
    expression.for_each_part([&](const Expression& part) {
      if (part.reads_variable()) {
        const Variable& variable = syntax_.variables[part.id];
        const bool is_derived =
            variable.kind == Variable::Kind::index || variable.kind == Variable::Kind::let;
        if (ids.insert(part.id).second && is_derived && depth < 4)
          gather(variable.high, ids, depth + 1);
        if (part.op == Operator::count && variable.kind != Variable::Kind::bag)
          gather(reading(variable.length), ids, depth);
      }
      if (part.op != Operator::sum || syntax_.sums[part.id].counts_repeats) return;
      for (const Id term : syntax_.sums[part.id].terms) {
        gather(syntax_.terms[term].values[0], ids, depth);
        for (const Id loop : syntax_.terms[term].loops)
          gather(syntax_.loops[loop].last, ids, depth + 1);
      }
    });
  }

  // Gives the guard to those variables of the statement that decide it.
  void attach(const Guard& guard, const Statement& statement) {
    if (statement.first_variable == statement.end_variable) return;
    const auto is_inside = [&statement](Id id) {
      return id >= statement.first_variable && id < statement.end_variable;
    };
    std::set<Id> ids;
    gather(guard.condition, ids);
    for (const Id id : ids) {
      if (!is_inside(id)) continue;
      Guard own = guard;
      guard.condition.for_each_part([&](const Expression& part) {
        if (guard.loop && part.op == Operator::element && part.id == id)
          own.indexes.push_back(part.operands[0]);
      });
      if (guard.loop && own.indexes.empty()) continue;
      constraints_[id].guards.push_back(std::move(own));
    }
    if (!guard.condition.is_comparison()) return;
    for (const bool flipped : {false, true}) {
      note_limit(guard.condition.operands[flipped ? 1 : 0],
                 flipped ? mirrored(guard.condition.op) : guard.condition.op,
                 guard.condition.operands[flipped ? 0 : 1], guard.loop, is_inside);
    }
  }

  // Notes what `total op limit` means for the values that are suggested.
  template <class IsInside>
  void note_limit(const Expression& total, Operator op, const Expression& limit,
                  std::optional<Id> each_of, const IsInside& is_inside) {
    if (total.op == Operator::count && is_inside(total.id))
      constraints_[total.id].tallies.push_back({total.operands[0], op, limit, {}, each_of});
    const bool is_upper = op == Operator::less || op == Operator::at_most;
    if (is_upper) note_product(total);
    if (total.op != Operator::sum) return;
    for (const Id id : syntax_.sums[total.id].terms) {
      const Term& term = syntax_.terms[id];
      const Expression& value = term.values[0];
      Constraints& trigger = constraints_[term.trigger];
      if (syntax_.sums[total.id].counts_repeats) {
        if (is_inside(term.trigger)) trigger.unique_terms.push_back(id);
        for (const Id count : counts_of(term)) constraints_[count].counts_distinct_turns = true;
        continue;
      }
      if (value.op == Operator::count && value.id == term.trigger && is_inside(term.trigger))
        trigger.tallies.push_back({value.operands[0], op, limit, id});
      if (!is_upper) continue;
      note_product(value);
      trigger.feeds_limited_sum = true;
      for (const Id count : counts_of(term)) {
        if (is_inside(count) && (sizes_[count].counts_tests || is_free_length(term.trigger)))
          constraints_[count].sum_limit_guards.push_back(
              {combined(Operator::at_least, total.at, total, limit)});
      }
    }
  }

  // The variables that say how often a term is added.
  [[nodiscard]] std::vector<Id> counts_of(const Term& term) const {
    std::vector<Id> counts;
    for (const Id loop : term.loops)
      std::ranges::copy(syntax_.loops[loop].last.variables(), std::back_inserter(counts));
    return counts;
  }

  // The length of a word that matches a pattern.
  [[nodiscard]] bool is_free_length(Id id) const {
    const Variable& variable = syntax_.variables[id];
    return variable.kind == Variable::Kind::index && variable.low.is_constant() &&
           variable.high.is_constant() && !extremes_.variables[id].is_point();
  }

  void note_product(const Expression& product) {
    if (product.op != Operator::multiply) return;
    for (const Id id : product.variables()) {
      if (id != product.last_variable()) constraints_[id].shares_limit = true;
    }
  }

  const Syntax& syntax_;
  const std::vector<Uses>& uses_;
  const std::vector<SizeRole>& sizes_;
  const Extremes& extremes_;
  std::vector<Constraints> constraints_;
  std::vector<Level> path_;
};

}  // namespace

std::vector<Constraints> place_guards(const Syntax& syntax, const std::vector<Uses>& uses,
                                      const std::vector<SizeRole>& sizes,
                                      const Extremes& extremes) {
  return GuardPlacer(syntax, uses, sizes, extremes).run();
}

}  // namespace clove::shape
