#include "shape/analysis/pacing.hpp"

#include <algorithm>
#include <map>

namespace clove::shape {
namespace {

// Whether `part` brings a value over from an earlier turn.
bool is_carried(const std::vector<Uses>& uses, const Expression& part) {
  return part.op == Operator::previous || (part.reads_variable() && !uses[part.id].changes.empty());
}

// For each variable, whether a later turn may see it.
std::vector<bool> passed_on(const std::vector<Uses>& uses) {
  std::vector<bool> is_passed_on(uses.size());
  for (Id id = 0; id < uses.size(); ++id) {
    if (!uses[id].prev_slots.empty()) is_passed_on[id] = true;
    for (const Expression* const change : uses[id].changes) {
      for (const Id assigned : change->variables()) is_passed_on[assigned] = true;
    }
  }
  return is_passed_on;
}

// `members` are the values of one loop that push each other on, as l and r do in
// `l in prev(r, 0)+1..1e9, r in l..1e9`.
Pace pace_of(const Syntax& syntax, const std::vector<Uses>& uses, const std::vector<Id>& members,
             bool rises) {
  Pace pace{rises, {}};
  for (const Id id : members) {
    Expression step = rises ? syntax.variables[id].low : syntax.variables[id].high;
    replace_parts(step, [&](const Expression& part) {
      const bool is_member =
          part.op == Operator::variable && std::ranges::binary_search(members, part.id);
      return is_member || is_carried(uses, part) ? std::optional(constant(0)) : std::nullopt;
    });
    pace.steps.push_back(rises ? step : combined(Operator::subtract, step.at, constant(0), step));
  }
  return pace;
}

}  // namespace

std::vector<Pacing> find_pacing(const Syntax& syntax, const std::vector<Uses>& uses) {
  constexpr std::size_t max_members = 16;
  const std::vector<bool> is_passed_on = passed_on(uses);
  std::vector<Pacing> pacing(syntax.variables.size());
  const auto follows = [&](const Expression& bound) {
    return bound.any_part([&](const Expression& part) {
      return is_carried(uses, part) || (part.reads_variable() && pacing[part.id].moves);
    });
  };
  std::map<std::pair<Id, bool>, std::vector<Id>> by_loop_and_direction;
  for (Id id = 0; id < syntax.variables.size(); ++id) {
    const Variable& variable = syntax.variables[id];
    const bool rises = follows(variable.low);
    const bool falls = follows(variable.high);
    pacing[id].moves = rises || falls;
    const bool is_drawn =
        variable.kind == Variable::Kind::number || variable.kind == Variable::Kind::list;
    if (rises == falls || !is_drawn || variable.loops.empty()) continue;
    const bool leads = (rises ? variable.low : variable.high).has(Operator::previous);
    std::vector<Id>& members = by_loop_and_direction[{variable.loops.back(), rises}];
    if ((leads || is_passed_on[id]) && members.size() < max_members) members.push_back(id);
  }
  for (const auto& [key, members] : by_loop_and_direction) {
    if (std::ranges::none_of(members, [&](Id id) { return is_passed_on[id]; })) continue;
    const Pace pace = pace_of(syntax, uses, members, key.second);
    for (const Id id : members) pacing[id].pace = pace;
  }
  return pacing;
}

}  // namespace clove::shape
