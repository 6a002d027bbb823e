#include "shape/scopes.hpp"

#include <algorithm>
#include <set>

#include "shape/evaluate.hpp"
#include "text/suggest.hpp"

namespace clove::shape {

void Scopes::open(text::Position at, std::optional<Id> loop, bool holds_alternatives) {
  if (scopes_.size() > max_nesting)
    throw ShapeError{at, fmt::format("blocks are nested more than {} deep", max_nesting)};
  scopes_.push_back({{}, {}, {}, loop, holds_alternatives, syntax_.variables.size()});
}

std::vector<Id> Scopes::close() {
  Scope scope = std::move(scopes_.back());
  scopes_.pop_back();
  if (scopes_.empty()) return scope.sums;
  scope.visible.merge(scope.ended);
  for (const auto& [name, ids] : scope.visible) {
    std::vector<Id>& known = scopes_.back().ended[name];
    if (!scopes_.back().holds_alternatives) known.clear();
    known.insert(known.end(), ids.begin(), ids.end());
  }
  return scope.sums;
}

Id Scopes::add_variable(Variable variable, std::optional<Id> own_loop) {
  Home home{scopes_.size(), {}};
  for (const Scope& scope : scopes_) {
    if (scope.loop) home.loops.push_back(*scope.loop);
  }
  if (own_loop) home.loops.push_back(*own_loop);
  homes_.push_back(std::move(home));
  syntax_.variables.push_back(std::move(variable));
  return syntax_.variables.size() - 1;
}

void Scopes::make_visible(const Token& name, Id variable) {
  for (const Scope& scope : scopes_) {
    if (scope.visible.contains(name.text))
      throw ShapeError{name.at,
                       fmt::format("the name {} is already in use", text::in_quotes(name.text))};
  }
  scopes_.back().visible[name.text] = {variable};
}

Id Scopes::add_loop(Loop loop) {
  for (const Id size : loop.last.variables()) {
    if (syntax_.variables[size].kind != Variable::Kind::word)
      syntax_.variables[size].is_size = true;
    for (const Scope& scope : scopes_) {
      if (!scope.loop || size < scope.first_variable) continue;
      for (const Id outer : syntax_.loops[*scope.loop].last.variables())
        syntax_.variables[outer].counts_tests = true;
    }
  }
  loop.first_inside = syntax_.variables.size();
  syntax_.loops.push_back(std::move(loop));
  return syntax_.loops.size() - 1;
}

Id Scopes::find(const Token& name, bool in_sum) const {
  std::vector<std::string> names;
  bool has_ended = false;
  for (std::size_t depth = scopes_.size(); depth-- > 0;) {
    const Scope& scope = scopes_[depth];
    if (scope.visible.contains(name.text)) return scope.visible.at(name.text).back();
    if (scope.ended.contains(name.text) && in_sum) return scope.ended.at(name.text).back();
    has_ended |= scope.ended.contains(name.text);
    for (const auto& entry : scope.visible) names.push_back(entry.first);
  }
  throw ShapeError{name.at,
                   fmt::format("unknown name {}{}", text::in_quotes(name.text),
                               has_ended ? ": its block has ended, so only sum() can use it"
                                         : text::suggestion(name.text, names))};
}

Expression Scopes::add_sum(const Expression& value) {
  const std::optional<Id> last = value.last_variable();
  if (!last) throw ShapeError{value.at, "sum() needs a name to add up"};
  const auto owner = std::find_if(scopes_.rbegin(), scopes_.rend(), [&](const Scope& scope) {
    return scope.first_variable <= *last;
  });
  const auto outer_loops = std::count_if(owner, scopes_.rend(),
                                         [](const Scope& scope) { return scope.loop.has_value(); });
  const std::string& name = syntax_.variables[*last].name;
  if (owner->visible.contains(name) && syntax_.variables[*last].kind != Variable::Kind::list) {
    throw ShapeError{value.at,
                     fmt::format("sum() must come after the block in which {} is drawn", name)};
  }
  owner->sums.push_back(syntax_.sums);
  const bool has_twins = value.op == Operator::variable && !owner->visible.contains(name) &&
                         owner->ended.contains(name);
  for (const Id trigger : has_twins ? owner->ended.at(name) : std::vector{*last}) {
    const std::vector<Id>& loops = homes_[trigger].loops;
    Term term{syntax_.sums,
              value,
              trigger,
              {loops.begin() + std::min(outer_loops, std::ssize(loops)), loops.end()}};
    if (has_twins) term.value.id = trigger;
    syntax_.variables[trigger].terms.push_back(syntax_.terms.size());
    syntax_.terms.push_back(std::move(term));
  }
  return {.op = Operator::sum, .at = value.at, .id = syntax_.sums++};
}

choice::Range Scopes::extremes_of(const Expression& low, const Expression& high) const {
  const auto extreme = [this](const Expression& expression, Outlook outlook,
                              std::int64_t fallback) {
    try {
      return evaluate(expression, [&](const Expression& leaf) {
        if (leaf.op == Operator::sum) return fallback;
        const choice::Range extremes = syntax_.variables[leaf.id].extremes;
        return outlook == Outlook::least ? extremes.low : extremes.high;
      });
    } catch (const ShapeError&) {
      if (!expression.last_variable() && !expression.has_sum()) throw;  // wrong for every input
      return fallback;
    }
  };
  return {extreme(low, Outlook::least, 0), extreme(high, Outlook::most, INT64_MAX)};
}

void Scopes::hoist(const Expression& condition, bool implied_by_graph) {
  if (condition.op == Operator::both) {
    for (const Expression& part : condition.operands) hoist(part, implied_by_graph);
  } else if (condition.op == Operator::equal) {  // each half can be met by bisection
    for (const Operator half : {Operator::at_most, Operator::at_least}) {
      hoist({.op = half, .at = condition.at, .operands = condition.operands}, implied_by_graph);
    }
  } else if (condition.has_sum()) {
    hoist_limit(condition);
  } else if (const std::optional<Id> last = condition.last_variable()) {
    // Within a loop, a condition on an outer value need not hold if the loop has no turns.
    const bool always_applies = implied_by_graph || homes_[*last].depth == scopes_.size();
    if (always_applies && syntax_.variables[*last].kind == Variable::Kind::integer) {
      syntax_.variables[*last].guards.push_back({condition, Outlook::least, implied_by_graph});
    }
  }
}

// A limit on a sum steers all that the sum is made of, so that the rest can always keep within it.
void Scopes::hoist_limit(const Expression& condition) {
  const bool left_is_lower = condition.op == Operator::less || condition.op == Operator::at_most;
  if (!left_is_lower && condition.op != Operator::greater && condition.op != Operator::at_least)
    return;
  const bool sum_on_left = condition.operands[0].has_sum();
  if (sum_on_left == condition.operands[1].has_sum()) return;
  const bool is_upper_limit = sum_on_left == left_is_lower;

  std::set<Id> sums;
  condition.for_each_part([&sums](const Expression& part) {
    if (part.op == Operator::sum) sums.insert(part.id);
  });
  std::set<Id> steered;
  std::set<Id> counts;
  const auto add_variables = [](const Expression& expression, std::set<Id>& ids) {
    std::ranges::copy(expression.variables(), std::inserter(ids, ids.end()));
  };
  for (const Term& term : syntax_.terms) {
    if (!sums.contains(term.sum)) continue;
    add_variables(term.value, steered);
    for (const Id loop : term.loops) add_variables(syntax_.loops[loop].last, counts);
  }
  steered.insert(counts.begin(), counts.end());
  for (const Id id : steered) {
    if (id <= condition.last_variable()) continue;  // the limit is not known yet
    Variable& variable = syntax_.variables[id];
    variable.guards.push_back({condition, is_upper_limit ? Outlook::least : Outlook::most});
    if (is_upper_limit && counts.contains(id) && variable.counts_tests) {
      const Operator reached = left_is_lower ? Operator::at_least : Operator::at_most;
      variable.fillers.push_back(
          {{.op = reached, .at = condition.at, .operands = condition.operands}, Outlook::most});
    }
  }
}

}  // namespace clove::shape
