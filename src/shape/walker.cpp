#include "shape/walker.hpp"

#include <algorithm>

namespace clove::shape {

bool Walker::walk(const Block& block) {
  state_.start_block(block);
  for (const Statement& statement : block.statements) {
    if (!step(statement)) return false;
  }
  return true;
}

bool Walker::step(const Statement& statement) {
  switch (statement.kind) {
    case Statement::Kind::line:
      return walk_line(statement);
    case Statement::Kind::repeat:
      return repeat(statement);
    case Statement::Kind::one_of:
      return one_of(statement);
    case Statement::Kind::graph:
      return graph(statement);
    case Statement::Kind::conditional: {
      spend(1, statement.at);
      const std::size_t branch = state_.holds(statement.value) ? 0 : 1;
      return branch == statement.blocks.size() || walk(statement.blocks[branch]);
    }
    case Statement::Kind::let:
    case Statement::Kind::assignment:
      spend(1, statement.at);
      state_.assign(statement);
      return true;
    case Statement::Kind::require:
      break;
  }
  spend(1, statement.at);
  if (state_.holds(statement.value)) return true;
  unmet(statement);
  return false;
}

bool Walker::walk_line(const Statement& line) {
  spend(std::ssize(line.items), line.at);
  for (const Item& item : line.items) {
    if (item.kind == Item::Kind::literal) {
      literal(item);
    } else if (!(item.kind == Item::Kind::number  ? number(item)
                 : item.kind == Item::Kind::match ? match(item)
                                                  : sequence(item))) {
      return false;
    }
  }
  end_line();
  return true;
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

std::int64_t Walker::vertices_of(const Statement& graph) {
  const std::int64_t vertices =
      std::clamp<std::int64_t>(state_.integer_of(graph.graph.vertices), 0, max_values + 1);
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
