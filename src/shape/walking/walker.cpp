#include "shape/walking/walker.hpp"

#include <algorithm>

namespace clove::shape {

bool Walker::walk(const Block& block) {
  const Overloaded walk_form{[this](const Line& form) { return walk_line(form); },
                             [this](const Repeat& form) { return repeat(form); },
                             [this](const OneOf& form) { return one_of(form); },
                             [this](const Conditional& form) { return conditional(form); },
                             [this](const GraphLines& form) { return graph(form); },
                             [this](const Require& form) { return require(form); },
                             [this](const Assignment& form) { return assign(form); },
                             [this](const BagChange& form) { return change_bag(form); }};
  state_.start_block(block);
  for (const Statement& statement : block.statements) {
    if (!std::visit(walk_form, statement.form)) return false;
  }
  return true;
}

bool Walker::walk_line(const Line& line) {
  const Overloaded walk_item{[this](const Literal& item) { return literal(item); },
                             [this](const Scalar& item) { return scalar(item); },
                             [this](const Sequence& item) { return sequence(item); },
                             [this](const Match& item) { return match(item); },
                             [this](const MatchList& item) { return match_list(item); },
                             [this](const Pick& item) { return pick(item); }};
  spend(std::ssize(line.items), line.at);
  for (const Item& item : line.items) {
    if (!std::visit(walk_item, item)) return false;
  }
  end_line();
  return true;
}

bool Walker::conditional(const Conditional& statement) {
  spend(1, statement.at);
  const std::size_t branch = state_.holds(statement.condition) ? 0 : 1;
  return branch == statement.branches.size() || walk(statement.branches[branch]);
}

bool Walker::require(const Require& statement) {
  spend(1, statement.at);
  if (state_.holds(statement.condition)) return true;
  unmet(statement);
  return false;
}

bool Walker::assign(const Assignment& statement) {
  spend(1, statement.at);
  state_.assign(statement);
  return true;
}

bool Walker::change_bag(const BagChange& statement) {
  spend(1, statement.at);
  if (state_.change_bag(statement)) return true;
  not_held(statement);
  return false;
}

Walker::Turns Walker::turns_of(Id loop) {
  const Expression& last = syntax_.loops[loop].last;
  const choice::Range range{state_.integer_of(syntax_.loops[loop].first), state_.integer_of(last)};
  if (range.high < 0 && !syntax_.loops[loop].index)
    throw ShapeError{last.at, fmt::format("the count {} is negative{}", range.high,
                                          state_.circumstances({&last}))};
  const auto count =
      range.high < range.low
          ? 0
          : static_cast<std::int64_t>(std::min<std::uint64_t>(range.span(), max_values)) + 1;
  spend(count, last.at);
  return {range.low, count};
}

std::int64_t Walker::vertices_of(const GraphLines& graph) {
  const std::int64_t vertices =
      std::clamp<std::int64_t>(state_.integer_of(graph.vertices), 0, max_values + 1);
  spend(vertices, graph.at);
  return vertices;
}

void Walker::spend(std::int64_t values, text::Position at) {
  if ((spent_ += values) <= max_values) return;
  throw ShapeError{
      at,
      fmt::format("the input would be larger than the limit of {} values and lines", max_values),
      true};
}

}  // namespace clove::shape
