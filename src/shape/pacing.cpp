#include "shape/pacing.hpp"

#include <algorithm>

#include "shape/outlook.hpp"

namespace clove::shape {
namespace {

// Whether `part` brings a value over from an earlier turn.
bool is_carried(const Syntax& syntax, const Expression& part) {
  return part.op == Operator::previous ||
         (part.op == Operator::variable && !syntax.variables[part.id].changes.empty());
}

// Whether a later turn may see the variable.
bool is_passed_on(const Syntax& syntax, Id id, const std::vector<bool>& is_assigned) {
  return is_assigned[id] || !syntax.variables[id].memories.empty();
}

// `members` are the values of one loop that push each other on, as l and r do in
// `l in prev(r, 0)+1..1e9, r in l..1e9`.
void set_pace(Syntax& syntax, const std::vector<Id>& members, bool rises) {
  Pace pace{rises, {}};
  for (const Id id : members) {
    Expression step = rises ? syntax.variables[id].low : syntax.variables[id].high;
    replace_parts(step, [&](const Expression& part) {
      const bool is_member =
          part.op == Operator::variable && std::ranges::binary_search(members, part.id);
      return is_member || is_carried(syntax, part) ? std::optional(constant(0)) : std::nullopt;
    });
    pace.steps.push_back(rises ? step : combined(Operator::subtract, step.at, constant(0), step));
  }
  for (const Id id : members) syntax.variables[id].pace = pace;
}

}  // namespace

void set_paces(Syntax& syntax) {
  constexpr std::size_t max_members = 16;
  std::vector<bool> is_assigned(syntax.variables.size());
  for (const Variable& variable : syntax.variables) {
    for (const Expression& change : variable.changes) {
      for (const Id id : change.variables()) is_assigned[id] = true;
    }
  }
  std::map<std::pair<Id, bool>, std::vector<Id>> by_loop_and_direction;
  for (Id id = 0; id < syntax.variables.size(); ++id) {
    Variable& variable = syntax.variables[id];
    const auto follows = [&](const Expression& bound) {
      return bound.any_part([&](const Expression& part) {
        return is_carried(syntax, part) ||
               (part.reads_variable() && syntax.variables[part.id].moves);
      });
    };
    const bool rises = follows(variable.low);
    const bool falls = follows(variable.high);
    variable.moves = rises || falls;
    const bool is_drawn =
        variable.kind == Variable::Kind::number || variable.kind == Variable::Kind::list;
    if (rises == falls || !is_drawn || variable.loops.empty()) continue;
    const bool leads = (rises ? variable.low : variable.high).has(Operator::previous);
    std::vector<Id>& members = by_loop_and_direction[{variable.loops.back(), rises}];
    if ((leads || is_passed_on(syntax, id, is_assigned)) && members.size() < max_members)
      members.push_back(id);
  }
  for (const auto& [key, members] : by_loop_and_direction) {
    const auto is_seen_later = [&](Id id) { return is_passed_on(syntax, id, is_assigned); };
    if (std::ranges::any_of(members, is_seen_later)) set_pace(syntax, members, key.second);
  }
}

std::int64_t stride_of(const State& state, Id variable, choice::Range range) {
  const Variable& declared = state.syntax().variables[variable];
  if (!declared.pace) return 0;
  const Outlook outlook(state, variable, {range.low, range.high});
  const Wide turns = state.turns_left[declared.loops.back()].value_or(0);
  Wide slack = range.span();
  for (const Expression& step : declared.pace->steps)
    slack -= std::clamp<Wide>(outlook.later(step).low, 0, INT64_MAX) * turns;
  // Twice its share at the most, so about its share on average.
  const Wide stride = std::min(slack, 2 * slack / ((turns + 1) * std::ssize(declared.pace->steps)));
  return static_cast<std::int64_t>(std::clamp<Wide>(stride, 0, INT64_MAX));
}

}  // namespace clove::shape
