#include <algorithm>
#include <cmath>

#include "guess/facts.hpp"
#include "shape/syntax.hpp"
#include "text/parse.hpp"

namespace clove::guess {
namespace {

constexpr double bits_for_a_bound = 4;

bool is_integer(const Column* column) { return column->type == Column::Type::integer; }

// Flags, small codes and digits: so many values from so few that the range is surely no wider.
std::optional<std::int64_t> narrow_limit(const Column& column, std::int64_t lowest,
                                         std::int64_t highest) {
  if (column.counts() || lowest < -1 || lowest > 1 || highest > 9 || lowest >= highest)
    return std::nullopt;
  const std::int64_t each = std::ssize(column.tokens) / (highest - lowest + 1);
  if (highest <= 4 && each >= (highest <= 1 ? 3 : highest == 2 ? 5 : 10)) return highest;
  if (lowest == 0 && column.list && column.tokens.size() >= 20) return 9;
  return std::nullopt;
}

void find_real_range(Column& column) {
  long double lowest = 1;
  long double highest = 0;
  for (const Token* token : column.tokens) {
    const long double value = text::real_number(token->text).value_or(0);
    lowest = std::min(lowest, value);
    highest = std::max(highest, std::abs(value));
  }
  column.most = highest <= 1 ? 1 : round_limit(static_cast<std::int64_t>(std::ceil(highest)), 1);
  column.least = lowest < 0 ? -column.most : lowest < 1 ? 0 : 1;
}

void find_integer_range(Column& column, std::size_t samples) {
  const auto [lowest, highest] = std::ranges::minmax(column.values());
  if (column.counts() && highest > 1000) samples = many_samples;  // no sample is that long
  const std::int64_t limit = round_limit(std::max(highest, -lowest), samples);
  // A graph has already set the least number of vertices.
  column.least = std::max(column.least, std::min<std::int64_t>(lowest, 1));
  column.most = highest < 0 && column.tokens.size() >= 6 ? -1 : limit;
  if (lowest < 0) column.least = lowest == -1 && highest > 9 ? -1 : -limit;
  if (samples >= many_samples && column.tokens.size() >= many_samples && lowest > 1 && lowest <= 4)
    column.least = lowest;
  if (const std::optional<std::int64_t> narrow = narrow_limit(column, lowest, highest)) {
    column.least = lowest;
    column.most = *narrow;
  }
}

// On a line such as "a b c", each is seen only once a sample, and most have the same range. So a
// zero in one allows it in all, and a negative value allows those in any that had a zero.
void share_signs(const Part& line) {
  std::int64_t least = 1;
  for (const Column* column : line.columns) {
    if (!is_integer(column) || column->counts() || column->list) return;
    least = std::min(least, column->least);
  }
  for (Column* column : line.columns) {
    if (column->least == 0 && least < -1) column->least = -column->most;
    if (column->least == 1 && least == 0) column->least = 0;
  }
}

// Keeps the count from going negative, or from growing without reason.
void suit_operands(const Extent& extent, Part& part) {
  if (!extent.formula) return;
  Column& size = *extent.operands[0];
  if (size.type == Column::Type::turn) return;
  const auto [lowest, highest] = std::ranges::minmax(size.values());
  if (extent.formula->takes_two()) {
    const bool subtracts = extent.formula->apply(0, 9) < 0;
    const bool is_on_own_line = std::ranges::count(part.columns, &size) > 0;
    if (subtracts && !is_on_own_line && extent.operands[1]->type != Column::Type::turn)
      part.before.push_back({"require {1} <= {0}", &size, extent.operands[1]});
    return;
  }
  while (size.least >= 0 && size.least < lowest && !extent.formula->of(size.least, 0)) ++size.least;
  const std::int64_t plausible = std::max<std::int64_t>(highest, 10);
  if (size.most > plausible && !extent.formula->of(size.most, 0)) size.most = plausible;
}

// What the inputs show about `column` against an earlier one.
struct Comparison {
  Column* other = nullptr;
  double bits = 0;
  bool is_strict = false;
};

// With `sign` 1, whether `other` is an upper bound, and with -1 a lower one.
Comparison compare(const Column& column, Column& other, int sign) {
  std::size_t cases = 0;      // how many values of `other` were put to the test
  std::size_t ties = 0;       // above 1, where nearly everything ties
  std::size_t near_ties = 0;  // likewise
  bool is_ever_equal = false;
  const Token* previous = nullptr;
  for (const Token* token : column.tokens) {
    const Token& bound = other.token_before(token);
    const auto [smaller, larger] =
        sign > 0 ? std::pair(token->value, bound.value) : std::pair(bound.value, token->value);
    if (smaller > larger) return {};
    cases += std::exchange(previous, &bound) != &bound;
    is_ever_equal |= smaller == larger;
    ties += larger > 1 && smaller == larger;
    near_ties += larger > 1 && smaller == larger - 1;
  }
  // Among many indexes, one comes close to the bound.
  const bool has_many = column.tokens.size() >= cases + 3;
  if (has_many && ties + near_ties == 0 && !other.counts()) return {};

  const bool is_neighbour = &other == column.earlier.back() && !column.list;
  const bool counts_from_zero = other.counts() && column.least == 0;
  const std::size_t near_ties_for_strict =
      counts_from_zero || (is_neighbour && !other.counts()) ? 1 : 4;
  const bool is_strict = !is_ever_equal && near_ties >= near_ties_for_strict;
  const bool reaches_it = ties > 0 || is_strict;
  const int hints = (reaches_it && (is_neighbour || has_many || other.counts())) + is_neighbour +
                    (other.counts() && !column.counts()) + has_many -
                    (has_many && ties + near_ties == 0 ? 2 : 0);
  return {&other, static_cast<double>(cases) + hints, is_strict};
}

// The earlier column with the best claim to be the bound. In a tie it is the first, as n is in
// "n m". The number of lines, `turns`, is less often a bound on what they hold.
Comparison best_bound(const Column& column, std::span<Column* const> others, int sign,
                      const Column* turns = nullptr) {
  Comparison best;
  for (Column* other : others) {
    if (!is_integer(other) || other->role == Column::Role::tests) continue;
    if (other->counts() && (sign < 0 || column.least < 0)) continue;
    // The sides of a grid, or the lengths of two lists, are free of each other.
    if (other->counts() && column.counts() && other == column.earlier.back()) continue;
    Comparison found = compare(column, *other, sign);
    if (found.bits < bits_for_a_bound) continue;
    // A neighbour is tested on every line, but that does not make it a better bound than a size.
    if (!other->counts()) found.bits = bits_for_a_bound;
    if (other == turns) found.bits -= 1.5;
    if (found.bits > best.bits) best = found;
  }
  return best;
}

// A relation goes into the range, unless the range could then be empty.
void find_upper_bound(Column& column, Part& line, const Column* turns) {
  const auto [other, bits, is_strict] = best_bound(column, column.earlier, 1, turns);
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
  const auto [other, bits, is_strict] = best_bound(column, before, -1);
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

std::int64_t round_limit(std::int64_t seen, std::size_t samples) {
  const bool is_real_test = samples >= many_samples;
  for (std::int64_t power = is_real_test ? 10 : 100;; power *= 10) {
    if (seen <= power &&
        (power <= 10'000'000 || power == 1'000'000'000 || power >= 1'000'000'000'000))
      return power;
    if (power > INT64_MAX / 10) return INT64_MAX;
    for (const std::int64_t digit : {2, 3, 5}) {
      if (seen == digit * power || (is_real_test && power <= 100'000 && seen < digit * power))
        return digit * power;
    }
  }
}

std::int64_t most_of(const Extent& extent, std::size_t samples) {
  const auto seen = static_cast<std::int64_t>(extent.most);
  if (!extent.formula) return extent.is_unprinted ? round_limit(seen, samples) : seen;
  const auto [first, second] = extent.operands;
  const std::int64_t most = std::min(first->most, shape::max_values);
  return std::max({seen, extent.formula->apply(most, std::min(second->most, shape::max_values)),
                   extent.formula->apply(most, 0)});
}

void find_ranges(Outline& outline) {
  for (Column& column : outline.columns) {
    if (column.type == Column::Type::real) find_real_range(column);
    if (column.type == Column::Type::integer) find_integer_range(column, outline.samples);
  }
  outline.for_each_part([&outline](Part& part, Part* parent) {
    if (!parent && outline.samples < many_samples) share_signs(part);
    suit_operands(part.turns, part);
    for (const Column* column : part.columns) {
      suit_operands(column->length, part);
      if (column->list) suit_operands(*column->list, part);
    }
  });
  outline.for_each_part([](Part& part, Part* parent) {
    for (Column* column : part.columns) {
      column->low = {column->least};
      column->high = {column->most};
      const bool is_free = column->role == Column::Role::edges || column->most <= 2 ||
                           (parent && parent->kind == Part::Kind::graph);
      if (!is_integer(column) || is_free) continue;
      find_upper_bound(*column, part, parent ? parent->turns.plain() : nullptr);
      if (!column->list && !column->counts()) find_lower_bound(*column, part);
    }
  });
}

}  // namespace clove::guess
