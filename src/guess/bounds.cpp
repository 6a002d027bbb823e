// Bounds by earlier values, as in k <= n and l < r.
#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "guess/outline.hpp"
#include "text/strings.hpp"

namespace clove::guess {
namespace {

constexpr std::size_t most_bounds_tried = 12;  // of each column, on each side

// What the inputs show about an earlier column that was never passed.
struct Tally {
  std::size_t cases = 0;      // how many of its values were put to the test
  std::size_t ties = 0;       // above 1, where nearly everything ties
  std::size_t near_ties = 0;  // likewise
  bool is_ever_equal = false;
  bool comes_near = false;
};

std::optional<Tally> tally_of(const Column& column, const Column& other, Rule::Kind side) {
  Tally tally;
  const Token* previous = nullptr;
  for (const Token* token : column.tokens) {
    const Token& bound = other.token_before(token);
    const auto [smaller, larger] = side == Rule::Kind::at_most
                                       ? std::pair(token->value, bound.value)
                                       : std::pair(bound.value, token->value);
    if (smaller > larger) return std::nullopt;
    tally.cases += std::exchange(previous, &bound) != &bound && (smaller < larger || larger > 1);
    tally.is_ever_equal |= smaller == larger;
    tally.ties += larger > 1 && smaller == larger;
    tally.near_ties += larger > 1 && smaller == larger - 1;
    tally.comes_near |= larger > 1 && smaller >= larger - 1 - larger / 16;
  }
  return tally;
}

// How a bound that holds resembles those of real statements.
struct Likeness {
  const Column& column;
  const Column& other;
  Tally tally;
  const Part& line;
  bool is_upper = false;

  bool is_neighbour = &other == column.earlier.back() && !column.list;
  bool is_pair = is_neighbour && std::ranges::count(line.columns, &other) > 0 &&
                 std::ranges::count_if(line.columns, &Column::is_integer) == 2;
  bool has_many = column.tokens.size() >= tally.cases + 3;
  bool stays_far = has_many && !tally.comes_near;  // among many indexes, one comes close
  bool are_indexes = is_upper && has_many && !stays_far;
  bool is_size = other.counts() || are_indexes;
  bool looks_strict = !tally.is_ever_equal &&
                      tally.near_ties >= ((is_size ? column.lowest == 0 : is_neighbour) ? 1U : 4U);

  [[nodiscard]] bool is_implausible() const {
    const Column& smaller = is_upper ? column : other;
    const Column& larger = is_upper ? other : column;
    if (smaller.highest <= 2 && smaller.tokens.size() >= 6)
      return true;  // flags are below anything
    const bool are_alike = smaller.highest >= larger.lowest || (is_pair && tally.cases < 8);
    if (!is_size && (stays_far || !are_alike)) return true;
    if (!other.counts()) return !is_upper && column.counts();
    // The sides of a grid, or the lengths of two lists, are free of each other.
    return !is_upper || column.lowest < 0 || (column.counts() && is_neighbour);
  }
};

struct Bound {
  const Column* other = nullptr;
  double bits = 0;
  double strict_bits = -1;  // negative if the two are ever equal
  double merit = 0;         // against rivals
};

class BoundFinder {
 public:
  explicit BoundFinder(Outline& outline) : rules_(outline.rules) {
    outline.for_each_part([this](const Part& line, const Part* parent) {
      for (std::size_t field = 0; field < line.columns.size(); ++field) {
        const Column& column = *line.columns[field];
        if (column.is_integer() && column.role != Column::Role::edges &&
            column.role != Column::Role::vertex && !line.is_edge()) {
          const Place place{column, line, field, parent ? parent->turns.plain() : nullptr};
          add_rules(place, Rule::Kind::at_most);
          if (!column.list) add_rules(place, Rule::Kind::at_least);
        }
        fields_[&column] = field;
      }
    });
  }

 private:
  struct Place {
    const Column& column;
    const Part& line;
    std::size_t field;
    const Column* turns;  // counts the lines
  };

  // Of the bounds that hold, only the best is likely. In a tie it is the first, as n is in "n m".
  void add_rules(const Place& place, Rule::Kind side) {
    const Column& column = place.column;
    const bool is_upper = side == Rule::Kind::at_most;
    const std::size_t tried = is_upper ? most_bounds_tried : std::max<std::size_t>(place.field, 1);
    std::vector<Bound> bounds;
    for (const Column* other :
         std::span(column.earlier).last(std::min(column.earlier.size(), tried))) {
      if (!other->is_integer() || other->role == Column::Role::tests) continue;
      if (const std::optional<Tally> tally = tally_of(column, *other, side))
        bounds.push_back(weigh(place, {column, *other, *tally, place.line, is_upper}));
    }
    const auto best = std::ranges::max_element(bounds, {}, &Bound::merit);
    for (const Bound& bound : bounds) {
      const double bits = &bound == &*best ? bound.bits : std::min(bound.bits, bits::likely - 1);
      if (is_upper && bits >= bits::likely) likely_highs_[&column] = bound.other;
      if (!is_upper && bits >= bits::likely) share_high(column, *bound.other);
      const auto claim = [&](std::string_view sign) {
        return is_upper ? fmt::format("{} {} {{1}}", column.item(), sign)
                        : fmt::format("{{1}} {} {{0}}", sign);
      };
      rules_.push_back({side, &column, bound.other, bits, claim("<=")});
      if (bound.strict_bits < 0) continue;
      rules_.push_back({side, &column, bound.other, std::min(bound.strict_bits, bits), claim("<")});
      rules_.back().is_strict = true;
    }
  }

  // What bounds r bounds l too, whatever else l seemed to stay under.
  void share_high(const Column& r, const Column& l) {
    const Column* high = likely_high_of(r);
    if (!high || high == &l) return;
    for (Rule& rule : rules_) {
      if (rule.kind != Rule::Kind::at_most || rule.column != &l) continue;
      if (rule.other != high) rule.bits = std::min(rule.bits, bits::likely - 1);
      if (rule.other == high && !rule.is_strict) rule.bits = std::max(rule.bits, bits::likely + 4);
    }
  }

  // Each case is a bit of evidence. More come from looking like "n k", "l r" or a list of indexes.
  [[nodiscard]] double bits_of(const Likeness& like) const {
    const Column& column = like.column;
    const Column& other = like.other;
    const Tally& tally = like.tally;
    auto bits = static_cast<double>(tally.cases);
    if (tally.ties > 0 || like.looks_strict || like.are_indexes) bits += like.has_many ? 2 : 1;
    const double each = static_cast<double>(column.tokens.size()) / (bits + 1);
    if (like.has_many) bits += like.stays_far ? -1 : std::max(1.0, std::log2(each));
    if (like.is_pair) bits += other.counts() ? 2 : 1;
    if (like.is_size && !column.counts()) bits += 2;
    if (!column.list && likely_high_of(*column.earlier.back()) == &other) bits += 1;  // "u v"
    if (!like.is_upper && like.is_neighbour && likely_high_of(column)) bits += 2;     // "l r"
    return like.is_implausible() ? std::clamp(bits / 4, 0.0, 2.0) : bits;
  }

  [[nodiscard]] Bound weigh(const Place& place, const Likeness& like) const {
    const Column& other = like.other;
    const double bits = bits_of(like);
    // A neighbour is tested on every line, but that does not make it a better bound than a size.
    // The number of lines is less often a bound on what they hold, and "r c" go with "h w".
    double merit = bits < bits::likely ? bits : bits::likely + (like.is_size ? bits : bits::likely);
    if (&other == place.turns) {
      merit -= 2.5;
    } else if (like.are_indexes && !place.column.list && fields_.at(&other) == place.field) {
      merit += 1.5;
    }
    const double strict_bits = like.looks_strict ? bits : std::min(bits, bits::likely) / 2;
    return {&other, bits, like.tally.is_ever_equal ? -1 : strict_bits, merit};
  }

  [[nodiscard]] const Column* likely_high_of(const Column& column) const {
    const auto found = likely_highs_.find(&column);
    return found == likely_highs_.end() ? nullptr : found->second;
  }

  std::vector<Rule>& rules_;
  std::map<const Column*, std::size_t> fields_;  // each one's place on its line
  std::map<const Column*, const Column*> likely_highs_;
};

}  // namespace

void find_bound_rules(Outline& outline) { const BoundFinder finder(outline); }

}  // namespace clove::guess
