#include "shape/generating/structures.hpp"

#include <algorithm>
#include <cmath>

#include "choice/traps.hpp"

namespace clove::shape {
namespace {

using choice::Family;

bool is_for_edges(Family family) {
  return family == Family::grid || family == Family::shortcuts || family == Family::clique;
}
bool is_for_points(Family family) {
  return family == Family::grid || family == Family::collinear || family == Family::circle;
}

// Exact, however the processor rounds.
std::int64_t root_down(std::int64_t square) {
  auto root = static_cast<std::int64_t>(std::sqrt(static_cast<double>(square))) + 1;
  while (root * root > square) --root;
  return root;
}

// From the lower left corner of a box whose sides are at least 3.
struct Offset {
  Wide x;
  Wide y;
};

Offset on_lattice(Offset box, Turn turn) {
  const std::int64_t side = root_down(turn.count - 1) + 1;
  const Wide step = std::max<Wide>(std::min(box.x, box.y) / side, 1);
  return {turn.number % side * step % (box.x + 1), turn.number / side * step % (box.y + 1)};
}

Offset on_line(Offset box, choice::Random style, choice::Random& own) {
  const std::int64_t across = style.pick({0, 1, 1, 1, 2, 3});
  const std::int64_t up = across == 0 ? 1 : style.pick({0, 1, 1, 2});
  const Wide steps = std::min(box.x, box.y) / std::max(across, up);
  const Wide step = own.next() % (steps + 1);
  return {step * across, style.one_in(2) ? step * up : box.y - step * up};
}

Offset on_circle(Offset box, choice::Random& own) {
  constexpr std::int64_t radius = std::int64_t{1} << 31;
  std::int64_t x = own.uniform({-radius * 7 / 10, radius * 7 / 10});  // a quarter of the way round
  std::int64_t y = root_down(radius * radius - x * x) * own.pick({-1, 1});
  if (own.one_in(2)) std::swap(x, y);
  return {(box.x * (x + radius) + radius) / (2 * radius),
          (box.y * (y + radius) + radius) / (2 * radius)};
}

}  // namespace

std::vector<choice::FullSize> hard_families(const Analysis& analysis) {
  constexpr std::size_t most_limits = 12;
  const auto has_role = [&](Role::Kind kind) {
    return std::ranges::count(analysis.roles.of_variable, kind, &Role::kind) > 0;
  };
  const auto has_kind = [&](Variable::Kind kind) {
    return std::ranges::count(analysis.syntax.variables, kind, &Variable::kind) > 0;
  };
  bool has_graph = has_role(Role::Kind::tail);
  bool has_tree = false;
  for_each_form<GraphLines>(analysis.syntax.top, [&](const GraphLines& lines) {
    (lines.graph.is_tree ? has_tree : has_graph) = true;
  });
  const bool has_points = has_role(Role::Kind::x);
  const bool has_words = has_kind(Variable::Kind::word) || has_kind(Variable::Kind::words);
  const bool has_lists = has_kind(Variable::Kind::list);

  std::vector<choice::FullSize> inputs;
  if (has_graph || has_tree) inputs.push_back({"path-with-shortcuts", Family::shortcuts});
  if (has_graph || has_tree || has_points) inputs.push_back({"grid", Family::grid});
  if (has_graph) inputs.push_back({"clique", Family::clique});
  if (has_points) inputs.push_back({"on-a-circle", Family::circle});
  if (has_points) inputs.push_back({"on-a-line", Family::collinear});
  if (has_words) inputs.push_back({"thue-morse", Family::thue_morse});
  if (has_words || has_lists) inputs.push_back({"periodic", Family::periodic});
  if (has_lists) inputs.push_back({"near-majority", Family::near_majority});
  const std::size_t limits = std::min(analysis.roles.limits.size(), most_limits);
  for (std::size_t limit = 0; limits > 1 && limit < limits; ++limit)
    inputs.push_back(
        {"one-lowest", Family::one_lowest, choice::Tests::fewest, static_cast<int>(limit)});
  return inputs;
}

const std::vector<SuggestedEdge>& Structures::start_graph(const Graph& graph, std::int64_t vertices,
                                                          std::int64_t edges, Family family) {
  return edges_ = suggest_edges(graph, vertices, edges, family, random_);
}

std::optional<std::int64_t> Structures::value(Family family, Id variable, choice::Range range,
                                              Turn turn) {
  if (family == Family::one_lowest) {
    const std::vector<Id>& limits = analysis_.roles.limits;
    const auto limit = static_cast<std::size_t>(lowest_limit_);
    return limit < limits.size() && limits[limit] == variable ? std::optional(range.low)
                                                              : std::nullopt;
  }
  const Role::Kind kind = analysis_.roles.of_variable[variable].kind;
  if (kind == Role::Kind::x || kind == Role::Kind::y)
    return is_for_points(family) ? std::optional(coordinate(family, variable, turn)) : std::nullopt;
  return kind != Role::Kind::none && is_for_edges(family) ? of_edge(family, kind, range, turn)
                                                          : std::nullopt;
}

std::optional<std::int64_t> Structures::of_edge(Family family, Role::Kind kind, choice::Range range,
                                                Turn turn) {
  if (kind == Role::Kind::tail && turn.number == 0) {
    // Whichever way the edges of a `repeat` are meant, these lead away from the first vertex.
    const Graph graph{.directed = true, .acyclic = true};
    const auto vertices =
        static_cast<std::int64_t>(std::min(range.span(), static_cast<std::uint64_t>(turn.count))) +
        1;
    start_graph(graph, vertices, std::min(turn.count, graph.most_edges(vertices)), family);
  }
  if (edges_.empty()) return std::nullopt;
  const SuggestedEdge& edge = edges_[static_cast<std::size_t>(turn.number) % edges_.size()];
  if (kind != Role::Kind::weight)
    return choice::wrapping_sum(range.low, kind == Role::Kind::tail ? edge.from : edge.to);
  return edge.weight == SuggestedEdge::any_weight ? std::nullopt : std::optional(edge.weight);
}

// Both coordinates of a turn work out the same point.
std::int64_t Structures::coordinate(Family family, Id variable, Turn turn) {
  if (!seed_of_points_) seed_of_points_ = random_.next();
  const Role& role = analysis_.roles.of_variable[variable];
  const bool is_x = role.kind == Role::Kind::x;
  const Interval& across = analysis_.extremes.variables[is_x ? variable : role.partner];
  const Interval& up = analysis_.extremes.variables[is_x ? role.partner : variable];
  const Offset box{across.high - across.low, up.high - up.low};
  choice::Random own(*seed_of_points_ + 1 + static_cast<std::uint64_t>(turn.number));
  const Offset point = family == Family::grid ? on_lattice(box, turn)
                       : family == Family::circle
                           ? on_circle(box, own)
                           : on_line(box, choice::Random(*seed_of_points_), own);
  return static_cast<std::int64_t>(is_x ? across.low + point.x : up.low + point.y);
}

}  // namespace clove::shape
