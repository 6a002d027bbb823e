#include "shape/analysis/roles.hpp"

namespace clove::shape {
namespace {

bool has_fixed_range(const Variable& variable) {
  return variable.low.op == Operator::number && variable.high.op == Operator::number;
}

bool are_vertices(const Variable& first, const Variable& second) {
  return first.low.op == Operator::number && second.low.op == Operator::number &&
         first.low.number == second.low.number && first.high.last_variable() &&
         first.high.variables() == second.high.variables();
}

class RoleFinder {
 public:
  RoleFinder(const Syntax& syntax, const std::vector<SizeRole>& sizes)
      : syntax_(syntax), sizes_(sizes), roles_(syntax.variables.size()) {
    for_each_form<GraphLines>(syntax.top, [this](const GraphLines& graph) {
      mark_weights(scalars_of(graph.rest_of_line));
    });
    for_each_form<Repeat>(syntax.top,
                          [this](const Repeat& repeat) { study_turn(scalars_of(repeat.body)); });
    study_lists();
  }

  [[nodiscard]] const std::vector<Role>& roles() const { return roles_; }

 private:
  // Those of the first line that are no sizes.
  [[nodiscard]] std::vector<Id> scalars_of(const Block& block) const {
    std::vector<Id> ids;
    const Statement* const first = first_printing(block);
    if (first == nullptr || !first->as<Line>()) return ids;
    for (const Item& item : first->as<Line>()->items) {
      const auto* const scalar = std::get_if<Scalar>(&item);
      if (scalar != nullptr && !sizes_[scalar->variable].is_size) ids.push_back(scalar->variable);
    }
    return ids;
  }

  void mark_weights(std::span<const Id> ids) {
    for (const Id id : ids) roles_[id].kind = Role::Kind::weight;
  }

  void mark_if_point(Id x, Id y) {
    const auto is_coordinate = [this](Id id) {
      const Variable& variable = syntax_.variables[id];
      return roles_[id].kind == Role::Kind::none && has_fixed_range(variable) &&
             variable.high.number - variable.low.number > 2;
    };
    if (!is_coordinate(x) || !is_coordinate(y)) return;
    roles_[x] = {Role::Kind::x, y};
    roles_[y] = {Role::Kind::y, x};
  }

  void study_turn(const std::vector<Id>& ids) {
    if (ids.size() < 2) return;
    if (are_vertices(syntax_.variables[ids[0]], syntax_.variables[ids[1]])) {
      roles_[ids[0]].kind = Role::Kind::tail;
      roles_[ids[1]].kind = Role::Kind::head;
      return mark_weights(std::span(ids).subspan(2));
    }
    for (std::size_t i = 1; i < ids.size(); ++i) mark_if_point(ids[i - 1], ids[i]);
  }

  void study_lists() {
    const Sequence* last = nullptr;
    const auto length = [this](const Sequence& list) {
      return syntax_.loops[list.counting.loop].last.variables();
    };
    for_each_item<Sequence>(syntax_.top, [&](const Sequence& list) {
      const bool is_plain = !list.is_word() && !list.sorted && !list.distinct;
      if (is_plain && last != nullptr && length(*last) == length(list))
        mark_if_point(last->variable, list.variable);
      last = is_plain ? &list : nullptr;
    });
  }

  const Syntax& syntax_;
  const std::vector<SizeRole>& sizes_;
  std::vector<Role> roles_;
};

}  // namespace

Roles find_roles(const Syntax& syntax, const std::vector<SizeRole>& sizes) {
  Roles roles{RoleFinder(syntax, sizes).roles(), {}};
  for (Id id = 0; id < syntax.variables.size(); ++id) {
    const Variable& variable = syntax.variables[id];
    const bool is_drawn =
        variable.kind == Variable::Kind::number || variable.kind == Variable::Kind::list;
    const bool is_picked =
        variable.high.op == Operator::largest && variable.low.op == Operator::smallest;
    const bool is_fixed = has_fixed_range(variable) && variable.low.number == variable.high.number;
    if (is_drawn && !is_picked && !is_fixed && !sizes[id].counts_tests) roles.limits.push_back(id);
  }
  return roles;
}

}  // namespace clove::shape
