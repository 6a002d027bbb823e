#include "guess/ranges.hpp"

#include <algorithm>

#include "guess/patterns.hpp"
#include "shape/limits.hpp"
#include "text/strings.hpp"

namespace clove::guess {
namespace {

using Kind = Rule::Kind;

constexpr std::int64_t large_input = 1'000'000;  // in values

bool has_range(const Column& column) {
  return column.is_integer() || column.type == Column::Type::real ||
         column.type == Column::Type::length;
}

std::int64_t as_size(std::int64_t value) {
  return std::clamp<std::int64_t>(value, 0, shape::max_values);
}

// Flags and small codes: so many values from so few that the range is likely no wider.
double bits_of_narrow_range(const Column& column) {
  if (!column.is_integer() || column.counts() || column.lowest < -1 || column.lowest > 1 ||
      column.highest > 4 || column.lowest >= column.highest) {
    return 0;
  }
  const std::int64_t each = std::ssize(column.tokens) / (column.highest - column.lowest + 1);
  const std::int64_t enough = column.highest <= 1 ? 3 : column.highest == 2 ? 5 : 10;
  return each < enough ? 0 : bits::likely * static_cast<double>(each) / static_cast<double>(enough);
}

class RangeFinder {
 public:
  RangeFinder(const Outline& outline, const RuleSet& rules, Reach reach)
      : samples_(outline.samples), rules_(rules) {
    for (const Column& column : outline.columns) {
      if (has_range(column)) ranges.of[&column] = free_range(column, reach);
    }
    std::for_each(outline.columns.rbegin(), outline.columns.rend(),
                  [this](const Column& column) { make_room_under_bounds(column); });
    outline.for_each_part([this](const Part& part, const Part* /*parent*/) {
      suit_operands(part.turns, part);
      for (const Column* column : part.columns) {
        if (column->type == Column::Type::word) suit_operands(column->length, part);
        if (column->list) suit_operands(*column->list, part);
      }
    });
    outline.for_each_part([this, reach](const Part& part, const Part* parent) {
      for (const Column* column : part.columns) {
        if (!column->is_integer()) continue;
        place_upper_bounds(*column, part);
        place_lower_bounds(*column, part);
        if (rules_.find(Kind::distinct, *column)) make_room_for_distinct(*column, part);
      }
      if (reach.limits_totals && parent && parent->kind == Part::Kind::repeat)
        limit_totals(part, *parent);
    });
  }

  Ranges ranges;

 private:
  [[nodiscard]] Range free_range(const Column& column, Reach reach) const {
    const std::int64_t seen = std::max(column.highest, -column.lowest);
    // A few samples show least of a value that each has only once. No sample has a size above 1000.
    const bool is_lone = column.is_integer() && !column.counts() &&
                         column.tokens.size() <= samples_ && samples_ < many_samples;
    std::int64_t limit = round_limit(std::max<std::int64_t>(seen, is_lone ? 1000 : 0),
                                     column.counts() && seen > 1000 ? many_samples : samples_);
    if (column.type == Column::Type::real) {
      if (seen <= 1) limit = 1;
    } else if (column.role != Column::Role::tests && (column.is_integer() || column.counts())) {
      limit = std::max(limit, column.counts() ? reach.sizes : reach.values);
    }
    const std::int64_t least =
        column.lowest < 0 ? -limit : std::min<std::int64_t>(column.lowest, 1);
    return {rules_.find(Kind::least, column) ? column.lowest : least,
            rules_.find(Kind::most, column) ? column.highest : limit};
  }

  void raise(const Column& column, std::int64_t least) {
    Range& range = ranges.of.at(&column);
    range.least = std::max(range.least, std::min(least, column.lowest));
  }

  // With k in 1..n-1, n starts at 2.
  void make_room_under_bounds(const Column& column) {
    if (const Rule* graph = rules_.find(Kind::graph, column)) raise(*graph->other, 2);
    for (const Rule* rule : rules_.all(Kind::at_most, column))
      raise(*rule->other, ranges.of.at(&column).least + rule->is_strict);
  }

  // Keeps a count from going negative, and from growing much faster than its operands.
  void suit_operands(const Extent& extent, const Part& part) {
    if (!extent.formula) return;
    const auto [first, second] = extent.operands;
    if (!first->is_integer() || !second->is_integer()) return;
    const Formula& formula = *extent.formula;
    for (const Column* size : extent.operands) {
      Range& range = ranges.of.at(size);
      while (!formula.takes_two() && range.least >= 0 && range.least < size->lowest &&
             !formula.of(range.least, 0)) {
        ++range.least;
      }
      const auto grows_past = [&formula](std::int64_t n) {
        return formula.apply(n, n) > 3 * large_input;
      };
      if (grows_past(large_input)) {
        const std::int64_t plausible = grows_past(1000) ? 10 : 1000;
        range.most = std::min(range.most, std::max(size->highest, plausible));
      }
    }
    const std::int64_t least = as_size(ranges.of.at(first).least);
    const Range& other = ranges.of.at(second);
    if (formula.takes_two() && std::min(formula.apply(least, as_size(other.least)),
                                        formula.apply(least, as_size(other.most))) < 0) {
      ranges.before[&part].push_back(fmt::format("require {} >= {}", extent.spelled(),
                                                 std::min<std::size_t>(extent.fewest, 1)));
    }
  }

  // A bound goes into the range, unless the range could then be empty.
  void place_upper_bounds(const Column& column, const Part& line) {
    Range& range = ranges.of.at(&column);
    std::int64_t most = INT64_MAX;
    for (const Rule* rule : rules_.all(Kind::at_most, column)) {
      const Range& other = ranges.of.at(rule->other);
      if (other.least - rule->is_strict < range.least) {
        require(*rule, line);
        continue;
      }
      range.highs.push_back(rule);
      most = std::min(most, other.most - rule->is_strict);
    }
    if (range.highs.empty() || (rules_.find(Kind::most, column) && range.most < most)) return;
    range.most = most;
    range.writes_most = false;
  }

  void place_lower_bounds(const Column& column, const Part& line) {
    Range& range = ranges.of.at(&column);
    for (const Rule* rule : rules_.all(Kind::at_least, column)) {
      const Range& other = ranges.of.at(rule->other);
      const auto holds_other_down = [&](const Rule* high) {
        return std::ranges::any_of(other.highs, [&](const Rule* own) {
          return own->other == high->other && own->is_strict >= high->is_strict + rule->is_strict;
        });
      };
      const bool has_room = (!range.writes_most || other.most <= range.most - rule->is_strict) &&
                            std::ranges::all_of(range.highs, holds_other_down);
      if (!has_room && rule->other != &column) {
        require(*rule, line);
        continue;
      }
      range.lows.push_back(rule);
      if (!rules_.find(Kind::least, column)) range.least = std::min(range.least, other.least);
      if (other.least >= range.least - rule->is_strict) range.writes_least = false;
    }
  }

  void require(const Rule& bound, const Part& line) {
    const std::string statement = "require " + bound.with_names(bound.claim);
    ranges.after[&line].push_back(
        bound.column->list
            ? fmt::format("repeat i in 1..len({}) {{ {} }}", bound.column->name, statement)
            : statement);
  }

  // A constant range is widened. Any other needs a condition before its line, and where that cannot
  // be said, the values may repeat.
  void make_room_for_distinct(const Column& column, const Part& line) {
    Range& range = ranges.of.at(&column);
    const Extent& count = *column.list;
    std::vector<std::string> rooms;
    if (range.writes_most && range.most - most_of(count) + 1 < range.least) {
      if (rules_.find(Kind::most, column)) {
        rooms.push_back(spelled(range.most - range.least + 1));
      } else {
        range.most = round_limit(as_size(range.least) + most_of(count) - 1, samples_);
      }
    }
    for (const Rule* high : range.highs) {
      const Column* size = count.plain();
      const auto is_same = [high](const Rule* own) { return own->other == high->other; };
      const bool is_within =
          size && size->is_integer() &&
          (size == high->other || std::ranges::any_of(ranges.of.at(size).highs, is_same));
      const std::int64_t spare = 1 - high->is_strict - range.least;
      if (!is_within || spare < 0)
        rooms.push_back(high->other->name + (spare == 0 ? "" : fmt::format("{:+}", spare)));
    }
    range.is_distinct = rooms.empty() || (line.columns.size() == 1 && !count.unprinted);
    if (!range.is_distinct) return;
    for (const std::string& room : rooms)
      ranges.before[&line].push_back(fmt::format("require {} <= {}", count.spelled(), room));
  }

  [[nodiscard]] std::int64_t most_of(const Column* size) const {
    return size->type == Column::Type::turn ? 0 : as_size(ranges.of.at(size).most);
  }

  [[nodiscard]] std::int64_t most_of(const Extent& extent) const {
    const auto seen = static_cast<std::int64_t>(extent.most);
    if (!extent.formula) return extent.unprinted ? most_of(extent.unprinted) : seen;
    const std::int64_t first = most_of(extent.operands[0]);
    return std::max({seen, extent.formula->apply(first, most_of(extent.operands[1])),
                     extent.formula->apply(first, 0)});
  }

  // Sizes that may each be large must not all be large in one input.
  void limit_totals(const Part& part, const Part& repeat) {
    const std::int64_t allowed = large_input / std::max<std::int64_t>(most_of(repeat.turns), 1);
    for (const Column* column : part.columns) {
      const Extent extent = column->list.value_or(column->length);
      const Column* size = column->counts() ? column : extent.unprinted;
      if (size && size->counts() && most_of(size) > allowed) limit_sum(repeat, *size);

      const Column* height = repeat.turns.operands[0];
      const Column* width = extent.operands[0];
      if (!repeat.is_table() || column->is_integer() != column->list.has_value() || !height ||
          !width || !height->is_integer() || std::ranges::count(part.columns, width) > 0) {
        continue;
      }
      if (width == repeat.turn) width = height;
      if (most_of(width) > allowed) limit_area(repeat, *height, *width);
    }
  }

  void limit_sum(const Part& repeat, const Column& size) {
    std::int64_t largest = std::max(most_of(&size), most_of(repeat.turns));
    auto value = size.values.begin();
    for (const Visit run : size.groups) {
      std::int64_t total = 0;
      for (std::size_t turn = 0; turn < run.size; ++turn) total += as_size(*value++);
      largest = std::max(largest, total);
    }
    ranges.after[&repeat].push_back(fmt::format("require sum({}) <= {}", size.name,
                                                spelled(round_limit(largest, many_samples))));
  }

  void limit_area(const Part& repeat, const Column& height, const Column& width) {
    // Each value of the size that is read later has one of the other before it.
    const auto [earlier, later] = height.tokens[0] < width.tokens[0] ? std::pair(&height, &width)
                                                                     : std::pair(&width, &height);
    std::int64_t largest = large_input;
    for (const Token* token : later->tokens) {
      largest = std::max(largest,
                         as_size(token->value) * as_size(earlier->token_before(token + 1).value));
    }
    ranges.before[&repeat].push_back(fmt::format("require {}*{} <= {}", height.name, width.name,
                                                 spelled(round_limit(largest, many_samples))));
  }

  std::size_t samples_;
  const RuleSet& rules_;
};

}  // namespace

Ranges ranges_for(const Outline& outline, const RuleSet& rules, Reach reach) {
  return RangeFinder(outline, rules, reach).ranges;
}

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

void find_range_rules(Outline& outline) {
  const std::vector<Rule> earlier = outline.rules;
  const RuleSet likely(earlier, bits::likely);
  for (const Column& column : outline.columns) {
    if (!has_range(column) || column.role == Column::Role::vertex) continue;
    const double narrow = likely.find(Kind::at_most, column) ? 0 : bits_of_narrow_range(column);
    // Among larger numbers, -1 most often stands for "none".
    const double least = column.lowest == -1 && column.highest > 9 ? bits::likely : narrow;
    outline.rules.push_back({Kind::least, &column, nullptr, least > 0 ? least : bits::least_value,
                             fmt::format("{} >= {}", column.item(), column.lowest)});
    outline.rules.push_back({Kind::most, &column, nullptr,
                             narrow > 0 ? narrow : bits::greatest_value,
                             fmt::format("{} <= {}", column.item(), column.highest)});
  }
}

}  // namespace clove::guess
