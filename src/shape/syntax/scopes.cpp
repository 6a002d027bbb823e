#include "shape/syntax/scopes.hpp"

#include <algorithm>

#include "text/suggest.hpp"

namespace clove::shape {
namespace {

// Makes an expression read the variables of another branch, given those that share each name.
template <class Twins>
void move_to_twin(Expression& expression, Id trigger, const Twins& twins_of) {
  if (expression.op == Operator::variable) {
    for (const Id twin : twins_of(expression.id)) {
      if (twin <= trigger) expression.id = twin;
    }
  }
  for (Expression& operand : expression.operands) move_to_twin(operand, trigger, twins_of);
}

}  // namespace

void Scopes::open(text::Position at, Role role) {
  if (scopes_.size() > max_nesting)
    throw ShapeError{at, fmt::format("blocks are nested more than {} deep", max_nesting)};
  scopes_.push_back({{opened_++, role, {}, syntax_.variables.size()}});
}

void Scopes::open_loop(text::Position at, Id loop) {
  open(at, Role::plain);
  scopes_.back().loop = loop;
}

std::vector<Id> Scopes::close() {
  Scope scope = std::move(scopes_.back());
  scopes_.pop_back();
  if (scopes_.empty()) return scope.sums;
  scope.visible.merge(scope.ended);
  for (const auto& [name, ids] : scope.visible) {
    std::vector<Id>& known = scopes_.back().ended[name];
    if (scopes_.back().role != Role::fork) known.clear();
    known.insert(known.end(), ids.begin(), ids.end());
  }
  return scope.sums;
}

std::vector<Id> Scopes::open_loops() const {
  std::vector<Id> loops;
  for (const Scope& scope : scopes_) {
    if (scope.loop) loops.push_back(*scope.loop);
  }
  return loops;
}

Id Scopes::add_variable(Variable variable, std::optional<Id> own_loop) {
  variable.loops = open_loops();
  if (own_loop) variable.loops.push_back(*own_loop);
  homes_.emplace_back(scopes_.begin(), scopes_.end());
  syntax_.variables.push_back(std::move(variable));
  return syntax_.variables.size() - 1;
}

void Scopes::make_visible(const Token& name, Id variable) {
  if (look_up(name.text, false)) {
    throw ShapeError{name.at,
                     fmt::format("the name {} is already in use", text::in_quotes(name.text))};
  }
  scopes_.back().visible[name.text] = {variable};
}

Id Scopes::add_loop(Loop loop) {
  loop.first_inside = syntax_.variables.size();
  syntax_.loops.push_back(std::move(loop));
  return syntax_.loops.size() - 1;
}

std::optional<Id> Scopes::look_up(const std::string& name, bool in_sum) const {
  // NOLINTNEXTLINE(modernize-loop-convert)
  for (auto scope = scopes_.rbegin(); scope != scopes_.rend(); ++scope) {
    if (scope->visible.contains(name)) return scope->visible.at(name).back();
    if (in_sum && scope->ended.contains(name)) return scope->ended.at(name).back();
  }
  return std::nullopt;
}

Id Scopes::find(const Token& name, bool in_sum) const {
  if (const std::optional<Id> id = look_up(name.text, in_sum)) return *id;
  std::vector<std::string> names;
  for (const Scope& scope : scopes_) {
    for (const auto& entry : scope.visible) names.push_back(entry.first);
  }
  throw ShapeError{
      name.at, fmt::format("unknown name {}{}", text::in_quotes(name.text),
                           look_up(name.text, true)
                               ? ": its block has ended, so only sum() and distinct() can use it"
                               : text::suggestion(name.text, names))};
}

Expression Scopes::add_sum(std::vector<Expression> values, bool counts_repeats) {
  const text::Position at = values[0].at;
  const char* const function = counts_repeats ? "distinct()" : "sum()";
  const std::optional<Id> last = Expression{Operator::add, at, 0, values}.last_variable();
  if (!last) throw ShapeError{at, fmt::format("{} needs a name", function)};
  std::size_t depth = scopes_.size() - 1;
  while (scopes_[depth].first_variable > *last) --depth;
  Scope& owner = scopes_[depth];
  const Variable& variable = syntax_.variables[*last];
  if (owner.visible.contains(variable.name) && !variable.is_list()) {
    throw ShapeError{at, fmt::format("{} must come after the block in which {} is drawn", function,
                                     variable.name)};
  }
  owner.sums.push_back(syntax_.sums.size());
  syntax_.sums.push_back({counts_repeats});

  const auto twins_of = [&](Id id) {
    const std::string& name = syntax_.variables[id].name;
    const bool has_ended =
        id >= owner.first_variable && !owner.visible.contains(name) && owner.ended.contains(name);
    return has_ended ? owner.ended.at(name) : std::vector{id};
  };
  std::vector<Id> triggers = twins_of(*last);
  const auto is_name = [](const Expression& value) { return value.op == Operator::variable; };
  if (triggers.size() > 1 && !std::ranges::all_of(values, is_name)) {
    syntax_.warnings.push_back(
        {at, fmt::format("this takes {} from the last branch alone; only a bare name is taken from "
                         "every branch, so name the value in each with `let`",
                         variable.name)});
  }
  if (!std::ranges::all_of(values, is_name)) triggers = {*last};
  for (const Id trigger : triggers) {
    std::vector<Expression> own = values;
    for (Expression& value : own) {
      if (triggers.size() > 1) move_to_twin(value, trigger, twins_of);
    }
    add_term(std::move(own), trigger, depth);
  }
  return {Operator::sum, at, syntax_.sums.size() - 1};
}

void Scopes::add_term(std::vector<Expression> values, Id trigger, std::size_t owner_depth) {
  const Variable& variable = syntax_.variables[trigger];
  const Expression all{Operator::add, values[0].at, 0, values};
  Term term{syntax_.sums.size() - 1, std::move(values), trigger, false, {}};
  for (std::size_t depth = owner_depth + 1; depth < homes_[trigger].size(); ++depth) {
    const Frame& frame = homes_[trigger][depth];
    if (frame.loop) term.loops.push_back(*frame.loop);
    if (frame.role == Role::branch) term.branch = frame.first_variable;
  }
  term.per_element = variable.is_list() && all.any_part([trigger](const Expression& part) {
    return (part.op == Operator::variable || part.op == Operator::element) && part.id == trigger;
  });
  if (term.per_element) term.loops.push_back(variable.loops.back());
  if (changed_.contains(trigger))
    throw ShapeError{all.at,
                     fmt::format("{} changes, so it has no one value to take", variable.name)};

  if (variable.name.starts_with("len(") && homes_[trigger].size() == owner_depth + 1) {
    syntax_.warnings.push_back(
        {all.at, fmt::format("{} is one number here; for the total length of a list's words, "
                             "declare it as w[i in 1..n] and write sum(len(w[i]))",
                             variable.name)});
  }
  term.is_stale = all.any_part([&](const Expression& part) { return is_stale(part, trigger); });
  const std::string mixes = "names from different blocks or lists are not taken side by side";
  if (term.is_stale && syntax_.sums.back().counts_repeats) throw ShapeError{all.at, mixes};
  if (term.is_stale) {
    syntax_.warnings.push_back(
        {all.at, fmt::format("{}: each {} meets only the last of the others; for that, add them up "
                             "in a `repeat i in 1..n` with `let`",
                             mixes, variable.name)});
  }
  syntax_.sums.back().terms.push_back(syntax_.terms.size());
  syntax_.terms.push_back(std::move(term));
}

bool Scopes::is_stale(const Expression& part, Id trigger) const {
  if (part.op == Operator::previous) {
    const std::vector<Id>& loops = syntax_.variables[trigger].loops;
    const std::vector<Id>& wanted = syntax_.prev_slots[part.id].loops;
    return !wanted.empty() && std::ranges::find(loops, wanted.back()) == loops.end();
  }
  if (!part.reads_variable() || part.id == trigger) return false;
  const Variable& variable = syntax_.variables[part.id];
  if (part.op == Operator::variable && variable.is_list()) return true;
  // A list's index lives in a scope of its own, which ends just before the list is declared.
  const std::vector<Id>& loops = syntax_.variables[trigger].loops;
  if (!loops.empty() && syntax_.loops[loops.back()].index == part.id) return false;
  const std::size_t depth = homes_[part.id].size() - 1;
  return depth >= homes_[trigger].size() ||
         homes_[trigger][depth].serial != homes_[part.id][depth].serial;
}

Id Scopes::add_prev_slot(const Token& name, bool in_sum) {
  const std::optional<Id> known = look_up(name.text, in_sum);
  syntax_.prev_slots.push_back(
      {name.text, name.at, known && in_sum ? syntax_.variables[*known].loops : open_loops()});
  return syntax_.prev_slots.size() - 1;
}

void Scopes::bind_prev_slots() {
  std::map<std::pair<Id, std::string>, std::vector<Id>> by_loop_and_name;
  for (Id id = 0; id < syntax_.variables.size(); ++id) {
    const Variable& variable = syntax_.variables[id];
    if (!variable.loops.empty() && variable.kind != Variable::Kind::let &&
        variable.kind != Variable::Kind::bag)
      by_loop_and_name[{variable.loops.back(), variable.name}].push_back(id);
  }
  for (Id id = 0; id < syntax_.prev_slots.size(); ++id) {
    PrevSlot& slot = syntax_.prev_slots[id];
    while (!slot.loops.empty() && !by_loop_and_name.contains({slot.loops.back(), slot.name}))
      slot.loops.pop_back();
    if (slot.loops.empty()) {
      throw ShapeError{slot.at, fmt::format("prev() needs a value that each turn draws, but no "
                                            "`repeat` round it draws one called {}",
                                            text::in_quotes(slot.name))};
    }
    slot.sources = by_loop_and_name.at({slot.loops.back(), slot.name});
    syntax_.loops[slot.loops.back()].prev_slots.push_back(id);
  }
}

}  // namespace clove::shape
