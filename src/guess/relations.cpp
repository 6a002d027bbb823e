#include <algorithm>
#include <utility>

#include "guess/facts.hpp"

namespace clove::guess {
namespace {

// A line of four numbers has a dozen possible relations, so one in three samples is mostly chance.
constexpr double bits_for_a_bound = 6;

enum class Side { above, below };

// What the inputs show about an earlier column that was never passed.
struct Tally {
  std::size_t cases = 0;      // how many of its values were put to the test
  std::size_t ties = 0;       // above 1, where nearly everything ties
  std::size_t near_ties = 0;  // likewise
  bool is_ever_equal = false;
  bool comes_near = false;
  bool ranges_overlap = false;
};

std::optional<Tally> tally_of(const Column& column, const Column& other, Side side) {
  Tally tally;
  std::int64_t highest_smaller = INT64_MIN;
  std::int64_t lowest_larger = INT64_MAX;
  const Token* previous = nullptr;
  for (const Token* token : column.tokens) {
    const Token& bound = other.token_before(token);
    const auto [smaller, larger] = side == Side::above ? std::pair(token->value, bound.value)
                                                       : std::pair(bound.value, token->value);
    if (smaller > larger) return std::nullopt;
    tally.cases += std::exchange(previous, &bound) != &bound && (smaller < larger || larger > 1);
    tally.is_ever_equal |= smaller == larger;
    tally.ties += larger > 1 && smaller == larger;
    tally.near_ties += larger > 1 && smaller == larger - 1;
    tally.comes_near |= larger > 1 && smaller >= larger - 1 - larger / 16;
    highest_smaller = std::max(highest_smaller, smaller);
    lowest_larger = std::min(lowest_larger, larger);
  }
  tally.ranges_overlap = highest_smaller >= lowest_larger;
  return tally;
}

struct Claim {
  Column* other = nullptr;
  double bits = 0;
  bool is_strict = false;
};

// Each case is a bit of evidence. More come from looking like "n k", "l r" or a list of indexes.
Claim claim_of(const Column& column, Column& other, const Part& line, Side side) {
  const std::optional<Tally> tally = tally_of(column, other, side);
  if (!tally) return {};
  const bool is_neighbour = &other == column.earlier.back() && !column.list;
  const bool is_pair = is_neighbour && std::ranges::count(line.columns, &other) > 0 &&
                       std::ranges::count_if(line.columns, &Column::is_integer) == 2;
  const bool has_many = column.tokens.size() >= tally->cases + 3;
  // Among many indexes, one comes close to the bound.
  const bool stays_far = has_many && !tally->comes_near;
  const bool is_other_kind = !tally->ranges_overlap && !(is_pair && tally->cases < 8);
  if (!other.counts() && (stays_far || is_other_kind)) return {};

  const bool is_often_strict = other.counts() ? column.least == 0 : is_neighbour;
  const bool is_strict = !tally->is_ever_equal && tally->near_ties >= (is_often_strict ? 1U : 4U);
  auto bits = static_cast<double>(tally->cases);
  const bool are_indexes = other.counts() && has_many && !stays_far;
  if (tally->ties > 0 || is_strict || are_indexes) bits += has_many ? 2 : 1;
  if (has_many) bits += stays_far ? -1 : 1;
  if (is_pair) bits += other.counts() ? 2 : 1;
  if (column.earlier.back()->high.column == &other && !column.list) bits += 1;  // as in "u v"
  if (other.counts() && !column.counts()) bits += 2;
  const bool ends_a_range = side == Side::below && is_neighbour && column.high.column;
  if (ends_a_range) bits += 2;
  return {&other, bits, is_strict};
}

// The earlier column with the best claim to be the bound. In a tie it is the first, as n is in
// "n m". The number of lines, `turns`, is less often a bound on what they hold.
Claim best_bound(const Column& column, std::span<Column* const> others, const Part& line, Side side,
                 const Column* turns = nullptr) {
  Claim best;
  for (Column* other : others) {
    if (!other->is_integer() || other->role == Column::Role::tests) continue;
    if (other->counts() && (side == Side::below || column.least < 0)) continue;
    // The sides of a grid, or the lengths of two lists, are free of each other.
    if (other->counts() && column.counts() && other == column.earlier.back()) continue;
    Claim claim = claim_of(column, *other, line, side);
    if (claim.bits < bits_for_a_bound) continue;
    // A neighbour is tested on every line, but that does not make it a better bound than a size.
    if (!other->counts()) claim.bits = bits_for_a_bound - 1;
    if (other == turns) claim.bits -= 1.5;
    if (claim.bits > best.bits) best = claim;
  }
  return best;
}

// A relation goes into the range, unless the range could then be empty.
void find_upper_bound(Column& column, Part& line, const Column* turns) {
  const auto [other, bits, is_strict] =
      best_bound(column, column.earlier, line, Side::above, turns);
  if (!other) return;
  const std::int64_t offset = is_strict && other->least > column.least ? -1 : 0;
  const bool has_room = other->least >= column.least;
  if (has_room) {
    column.high = {offset, other};
    column.most = other->most + offset;
  }
  if (!column.list && (!has_room || (is_strict && offset == 0)))
    line.after.push_back({is_strict ? "require {0} < {1}" : "require {0} <= {1}", &column, other});
}

// One of the two before it on its line, as in "l r" or "x1 y1 x2 y2".
void find_lower_bound(Column& column, Part& line) {
  const auto place = std::ranges::find(line.columns, &column);
  const std::span before(place - std::min<std::ptrdiff_t>(place - line.columns.begin(), 2), place);
  const auto [other, bits, is_strict] = best_bound(column, before, line, Side::below);
  if (!other || other == column.high.column) return;
  // What bounds r bounds l too, whatever else l seemed to stay under.
  const Column* limit = column.high.column;
  if (limit && other == before.back() && !other->low.column &&
      std::ranges::count(other->earlier, limit) > 0 &&
      limit->least + column.high.number >= other->least) {
    other->high = column.high;
    other->most = column.most;
  }
  const bool has_room =
      limit ? other->high.column == limit && other->high.number <= column.high.number
            : other->most <= column.most;
  if (has_room && !is_strict) {
    column.low = {0, other};
    column.least = other->least;
  } else {
    line.after.push_back({is_strict ? "require {1} < {0}" : "require {1} <= {0}", &column, other});
  }
}

}  // namespace

void find_relations(Outline& outline) {
  outline.for_each_part([](Part& line, Part* parent) {
    for (Column* column : line.columns) {
      column->low = {column->least};
      column->high = {column->most};
      const bool is_free = column->role == Column::Role::edges || column->most <= 2 ||
                           (parent && parent->kind == Part::Kind::graph);
      if (!column->is_integer() || is_free) continue;
      find_upper_bound(*column, line, parent ? parent->turns.plain() : nullptr);
      if (!column->list && !column->counts()) find_lower_bound(*column, line);
    }
  });
}

}  // namespace clove::guess
