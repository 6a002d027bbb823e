#include <algorithm>
#include <cmath>

#include "guess/facts.hpp"
#include "shape/syntax.hpp"
#include "text/parse.hpp"

namespace clove::guess {
namespace {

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
  // A few samples show least of a value that each has only once.
  const bool is_lone =
      !column.counts() && column.tokens.size() <= samples && samples < many_samples;
  const std::int64_t limit =
      round_limit(std::max<std::int64_t>({highest, -lowest, is_lone ? 1000 : 0}), samples);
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
    if (!column->is_integer() || column->counts() || column->list) return;
    least = std::min(least, column->least);
  }
  for (Column* column : line.columns) {
    if (column->least == 0 && least < -1) column->least = -column->most;
    if (column->least == 1 && least == 0) column->least = 0;
  }
}

// Samples often include the smallest case. If that is "2" or "2 2", then 1 may well be forbidden.
void start_at_two(const Part& line) {
  const auto is_two_at_least = [](const Column* column) {
    return column->is_integer() && !column->list && column->tokens.size() >= 3 &&
           column->role != Column::Role::tests && std::ranges::min(column->values()) == 2;
  };
  if (!std::ranges::all_of(line.columns, is_two_at_least)) return;
  for (Column* column : line.columns) column->least = 2;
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
    if (!subtracts || is_on_own_line || extent.operands[1]->type == Column::Type::turn) return;
    // Where n-m+1 was 0, m was past n.
    const bool goes_past = extent.fewest == 0 && extent.formula->apply(0, 1) == 0;
    part.before.push_back(
        {goes_past ? "require {1} <= {0}+1" : "require {1} <= {0}", &size, extent.operands[1]});
    return;
  }
  while (size.least >= 0 && size.least < lowest && !extent.formula->of(size.least, 0)) ++size.least;
  const std::int64_t plausible = std::max<std::int64_t>(highest, 10);
  if (size.most > plausible && !extent.formula->of(size.most, 0)) size.most = plausible;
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
    if (column.is_integer()) find_integer_range(column, outline.samples);
  }
  outline.for_each_part([&outline](Part& part, Part* parent) {
    if (!parent && outline.samples < many_samples) share_signs(part);
    if (&part == outline.parts.data()) start_at_two(part);
    suit_operands(part.turns, part);
    for (const Column* column : part.columns) {
      suit_operands(column->length, part);
      if (column->list) suit_operands(*column->list, part);
    }
  });
}

}  // namespace clove::guess
