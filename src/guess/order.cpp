// Rules among the values of one column or one line: order, difference and parity.
#include <algorithm>
#include <cmath>
#include <set>

#include "guess/outline.hpp"

namespace clove::guess {
namespace {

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

// The sum of what each group shows. Nothing if one of them breaks the rule, or none puts it to the
// test.
template <class Weigh>
std::optional<double> evidence(const Column& column, Weigh weigh) {
  Values rest = column.values;
  std::optional<double> total;
  for (const Visit group : column.groups) {
    const Values values = rest.first(group.size);
    rest = rest.subspan(group.size);
    if (group.size < 2) continue;
    const std::optional<double> bits = weigh(values);
    if (!bits) return std::nullopt;
    total = total.value_or(0) + (is_plain_counting(values) ? std::min(*bits, 0.5) : *bits);
  }
  return total;
}

// Only one of the ways to arrange the values is in order. But people sort their samples by habit.
template <class Order>
std::optional<double> bits_of_order(Values values) {
  if (!std::ranges::is_sorted(values, Order())) return std::nullopt;
  double bits = 0;
  double equals = 1;
  for (std::size_t i = 1; i < values.size(); ++i) {
    equals = values[i] == values[i - 1] ? equals + 1 : 1;
    bits += std::log2(static_cast<double>(i + 1) / equals);
  }
  return 0.75 * bits;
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

// Of a list, or of a column of a table.
void find_order(const Column& column, const Part& line, const Part* table,
                std::vector<Rule>& rules) {
  using Kind = Rule::Kind;
  const std::optional<double> sorted = evidence(column, bits_of_order<std::less<>>);
  std::optional<double> distinct = evidence(column, bits_of_distinct);
  // Values that are sorted are often distinct too.
  if (distinct) *distinct *= sorted >= bits::likely ? 3 : 1.2;
  if (column.list) {
    if (sorted) rules.push_back({Kind::sorted, &column, nullptr, *sorted, "{0} is sorted"});
    if (distinct)
      rules.push_back({Kind::distinct, &column, nullptr, *distinct, "{0} has no value twice"});
    if (const std::optional<double> falling = evidence(column, bits_of_order<std::greater<>>)) {
      rules.push_back({Kind::condition, &column, nullptr, *falling, "{0} never rises",
                       "repeat i in 2..len({0}) { require {0}[i] <= {0}[i-1] }", false, &line});
    }
  } else if (sorted) {
    rules.push_back({Kind::at_least, &column, &column, *sorted, "{0} never falls"});
    if (distinct) {
      rules.push_back({Kind::at_least, &column, &column, std::min(*sorted, *distinct),
                       "{0} always rises", "", true});
    }
  } else if (distinct) {
    rules.push_back({Kind::condition, &column, nullptr, *distinct, "{0} has no value twice",
                     "require distinct({0})", false, table});
  }
}

// Such as "u != v", and "the points are distinct". Both are common, but samples say little of them.
void find_difference(const Column& first, const Column& second, const Part& line, const Part* table,
                     std::vector<Rule>& rules) {
  std::set<bool> orders;
  bool are_ever_equal = false;
  for (std::size_t i = 0; i < first.values.size(); ++i) {
    orders.insert(first.values[i] < second.values[i]);
    are_ever_equal |= first.values[i] == second.values[i];
  }
  // Where one is always the larger, a bound says this already.
  if (!are_ever_equal && orders.size() == 2) {
    rules.push_back({Rule::Kind::condition, &first, &second, 2, "{0} != {1}", "require {0} != {1}",
                     false, &line});
  }
  if (!table || evidence(first, bits_of_distinct) || evidence(second, bits_of_distinct)) return;
  std::size_t next = 0;
  for (const Visit run : first.groups) {
    std::set<std::pair<std::int64_t, std::int64_t>> pairs;
    for (const std::size_t end = next + run.size; next < end; ++next) {
      if (!pairs.emplace(first.values[next], second.values[next]).second) return;
    }
  }
  if (next <= first.groups.size()) return;
  rules.push_back({Rule::Kind::condition, &first, &second, 2, "no pair ({0}, {1}) comes twice",
                   "require distinct({0}, {1})", false, table});
}

void find_parity(const Column& column, const Part& line, std::vector<Rule>& rules) {
  const bool is_even = column.values[0] % 2 == 0;
  if (std::ranges::any_of(column.values, [=](std::int64_t n) { return (n % 2 == 0) != is_even; }))
    return;
  std::set<std::int64_t> telling(column.values.begin(), column.values.end());
  std::erase_if(telling, [](std::int64_t n) { return n % 10 == 0 || n == 1; });
  if (telling.size() < 2) return;
  rules.push_back({Rule::Kind::condition, &column, nullptr, static_cast<double>(telling.size() - 1),
                   is_even ? "{0} is even" : "{0} is odd",
                   is_even ? "require {0} % 2 == 0" : "require {0} % 2 != 0", false, &line});
}

}  // namespace

void find_order_rules(Outline& outline) {
  outline.for_each_part([&outline](const Part& line, const Part* parent) {
    if (line.is_edge()) return;
    const Part* table = parent && parent->is_table() ? parent : nullptr;
    std::vector<const Column*> singles;
    for (const Column* column : line.columns) {
      const bool is_value = column->role == Column::Role::value;
      if (!column->is_integer() || !(is_value || column->role == Column::Role::size)) continue;
      if (column->list || (table && is_value)) find_order(*column, line, table, outline.rules);
      if (!column->list) find_parity(*column, line, outline.rules);
      if (!column->list && is_value) singles.push_back(column);
    }
    if (singles.size() >= 2) find_difference(*singles[0], *singles[1], line, table, outline.rules);
  });
}

}  // namespace clove::guess
