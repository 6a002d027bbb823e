#include <algorithm>
#include <cmath>
#include <utility>

#include "guess/facts.hpp"

namespace clove::guess {
namespace {

constexpr double bits_for_sorted = 8;
constexpr double bits_for_distinct = 5;
constexpr double bits_for_rising = 2;  // sorted values are often distinct too

using Values = std::span<const std::int64_t>;

// Those who write samples like "1 2 3 4 5", whatever the statement allows.
bool is_plain_counting(Values values) {
  const auto counts_by = [values](std::int64_t step) {
    const auto breaks = [step](std::int64_t a, std::int64_t b) {
      return a == INT64_MAX || a + step != b;
    };
    return std::ranges::adjacent_find(values, breaks) == values.end();
  };
  return counts_by(1) || counts_by(-1);
}

// The sum of what each group shows, or 0 if one of them breaks the rule.
template <class Weigh>
double evidence(const Column& column, Weigh weigh) {
  const std::vector<std::int64_t> values = column.values();
  Values rest = values;
  double total = 0;
  for (const Visit group : column.groups) {
    const std::optional<double> bits = group.size < 2 ? 0 : weigh(rest.first(group.size));
    if (!bits) return 0;
    total += is_plain_counting(rest.first(group.size)) ? std::min(*bits, 0.5) : *bits;
    rest = rest.subspan(group.size);
  }
  return total;
}

// Only one of the ways to arrange the values is in order.
template <class Order>
std::optional<double> bits_of_order(Values values) {
  if (!std::ranges::is_sorted(values, Order())) return std::nullopt;
  double bits = 0;
  double equals = 1;
  for (std::size_t i = 1; i < values.size(); ++i) {
    equals = values[i] == values[i - 1] ? equals + 1 : 1;
    bits += std::log2(static_cast<double>(i + 1) / equals);
  }
  return bits;
}

// The birthday problem, with the values drawn from between their own extremes.
std::optional<double> bits_of_distinct(Values values) {
  std::vector<std::int64_t> sorted(values.begin(), values.end());
  std::ranges::sort(sorted);
  if (std::ranges::adjacent_find(sorted) != sorted.end()) return std::nullopt;
  const auto count = static_cast<double>(sorted.size());
  const double span =
      std::max(static_cast<double>(sorted.back()) - static_cast<double>(sorted[0]) + 1, count);
  double bits = 0;
  for (std::size_t i = 1; i < sorted.size(); ++i)
    bits -= std::log2(1 - static_cast<double>(i) / span);
  return bits;
}

// Whether the range always has room for that many distinct values. A constant one is widened.
bool make_room(Column& column, const Extent& count, std::size_t samples) {
  if (column.low.column) return false;
  if (!column.high.column) {
    const std::int64_t needed =
        std::max<std::int64_t>(column.least, 0) + most_of(count, samples) - 1;
    if (needed > column.most) column.high.number = column.most = round_limit(needed, samples);
    return true;
  }
  const Column* size = count.plain();
  const bool is_within =
      size && (size == column.high.column || size->high.column == column.high.column);
  return is_within && column.least <= column.high.number + 1;
}

// "n", and then the parent of each vertex from 2 to n.
bool lists_parents(const Column& column) {
  if (!column.list || !column.list->formula || column.list->formula->spelling != "{0}-1")
    return false;
  auto token = column.tokens.begin();
  for (const Visit group : column.groups) {
    for (std::int64_t child = 2; std::cmp_less(child - 2, group.size); ++child, ++token) {
      if ((*token)->value < 1 || (*token)->value >= child) return false;
    }
  }
  return column.tokens.size() >= 3;
}

void find_order_of(Column& column, Part& line, Part* repeat, std::size_t samples) {
  if (lists_parents(column)) {
    column.holds_parents = true;
    return;
  }
  const Extent& count = column.list ? *column.list : repeat->turns;
  column.is_sorted = evidence(column, bits_of_order<std::less<>>) >= bits_for_sorted;
  const double needed = column.is_sorted ? bits_for_rising : bits_for_distinct;
  column.is_distinct =
      evidence(column, bits_of_distinct) >= needed && make_room(column, count, samples);
  if (column.list) {
    if (evidence(column, bits_of_order<std::greater<>>) >= bits_for_sorted)
      line.after.push_back({"repeat i in 2..len({0}) {{ require {0}[i] <= {0}[i-1] }}", &column});
  } else if (column.low.column || column.high.column || !column.is_sorted) {
    // Only constant bounds leave room for a value after the one before it.
    column.is_sorted = false;
    if (std::exchange(column.is_distinct, false))
      repeat->after.push_back({"require distinct({0})", &column});
  }
}

}  // namespace

void find_order(Outline& outline) {
  outline.for_each_part([&outline](Part& line, Part* parent) {
    // Lines of one repeat belong together, but tests have nothing to do with each other.
    const bool is_table = parent && parent->kind == Part::Kind::repeat && parent->body.size() == 1;
    for (Column* column : line.columns) {
      if (column->is_integer() && (column->list || (is_table && !column->counts())))
        find_order_of(*column, line, parent, outline.samples);
    }
  });
}

}  // namespace clove::guess
