#include "shape/generating/suggestions.hpp"

#include <algorithm>
#include <bit>

#include "shape/programs/power.hpp"

namespace clove::shape {

using choice::near_simplest;
using choice::Range;

// Values on different lines collide only if the whole input keeps to a narrow range.
void Suggestions::start_input(bool has_few_values) {
  ++inputs_started_;
  is_retrying = false;
  shortens_reals_.reset();
  odds_of_any_alternative_.reset();
  const std::int64_t mood =
      wants_largest() ? 64 : random_.pick({1, 2, 3, 4, 64, 64, 64, 64, 64, 64});
  bits_ = std::min(scale_.value_bits, static_cast<int>(mood));
  favours_high_ = random_.one_in(5) || wants_largest();
  favourite_branch_ = random_.one_in(2) ? std::optional(random_.next()) : std::nullopt;
  // The leanings have few values to offer, so an input of one or two would often come again.
  is_uniform_ = has_few_values && !wants_largest() && random_.one_in(2);
}

choice::Family Suggestions::family() const {
  return is_retrying || inputs_started_ > 1 ? choice::Family::any : scale_.family;
}

std::optional<std::int64_t> Suggestions::from_family(Range range, Turn turn) {
  if (family() == choice::Family::any) return std::nullopt;
  return family_.value(near_simplest(range, scale_.value_bits), turn.number, turn.count);
}

std::int64_t Suggestions::aim_of_turn(std::int64_t aim, Turn turn, bool holds_tests) const {
  const choice::Tests plan = holds_tests ? tests() : choice::Tests::any;
  if (plan == choice::Tests::huge_first) return turn.number == 0 ? aim : 1;
  if (plan == choice::Tests::huge_last) return turn.number == turn.count - 1 ? aim : 1;
  if (plan == choice::Tests::many_tiny || aim == choice::Scale::unlimited) return aim;
  // The turns share the length, so that nested sizes do not multiply.
  return std::max(aim / turn.count, std::min<std::int64_t>(aim, 6));
}

std::int64_t Suggestions::size(const SizeRole& role, bool shares_limit, Range range,
                               std::int64_t aim) {
  // Under a limit on h*w, the largest grid may be tall, wide or square.
  if (shares_limit && aim == choice::Scale::unlimited && range.high > 0) {
    const auto root = std::int64_t{1} << std::bit_width(static_cast<std::uint64_t>(range.high)) / 2;
    return range.clamp(random_.pick({range.high, range.high, root, root, range.low}));
  }
  // Many tests in one input leave each of them small.
  if (role.counts_tests && aim != choice::Scale::unlimited) {
    aim = random_.one_in(2) ? 1
                            : aim >> random_.below(static_cast<std::size_t>(
                                         std::bit_width(static_cast<std::uint64_t>(aim))));
  }
  return random_.length(range, aim);
}

std::int64_t Suggestions::value(Range range) {
  if (is_retrying && !random_.one_in(4)) return random_.uniform(range);
  if (is_uniform_) return random_.uniform(near_simplest(range, scale_.value_bits));
  range = near_simplest(range, bits_);
  if (favours_high_ && random_.one_in(2)) return range.high;
  return range.span() < 16 || wants_largest() ? random_.uniform(range) : random_.value(range);
}

std::int64_t Suggestions::branch(std::int64_t count) {
  const bool is_favoured = favourite_branch_ && !is_retrying && !random_.one_in(3);
  return static_cast<std::int64_t>((is_favoured ? *favourite_branch_ : random_.next()) %
                                   static_cast<std::uint64_t>(count));
}

std::vector<std::int64_t> Suggestions::sequence(const Sequence& item, std::int64_t count,
                                                Range range) {
  const Range narrow = near_simplest(range, bits_);
  const bool suits_distinct = family() == choice::Family::rising ||
                              family() == choice::Family::falling ||
                              family() == choice::Family::same_bucket;
  std::vector<std::int64_t> values;
  if (!item.balanced && (!item.distinct || suits_distinct) && from_family(range, {0, count})) {
    while (std::ssize(values) < count)
      values.push_back(from_family(range, {std::ssize(values), count}).value_or(0));
  } else if (item.distinct) {
    values = random_.distinct(count,
                              narrow.span() >= static_cast<std::uint64_t>(count) ? narrow : range);
  } else if (item.balanced) {
    values = brackets(count, (range.high + 1) / 2);
  } else if (is_retrying && !random_.one_in(4)) {
    while (std::ssize(values) < count) values.push_back(random_.uniform(range));
  } else if (item.is_word()) {
    values = letters(count, range);
  } else if (wants_largest() && !random_.one_in(4)) {
    while (std::ssize(values) < count)
      values.push_back(random_.one_in(8) ? narrow.high : random_.uniform(narrow));
  } else {
    values = random_.values(count, narrow);
  }
  if (item.sorted) std::ranges::sort(values);
  return values;
}

// Few letters, periods and palindromes are what string algorithms get wrong.
std::vector<std::int64_t> Suggestions::letters(std::int64_t count, Range range) {
  if (random_.one_in(4)) return random_.values(count, range);
  const Range used{0, range.clamp(random_.pick({1, 1, 2, range.high}))};
  const auto period = static_cast<std::size_t>(random_.one_in(6) ? random_.uniform({1, 4}) : count);
  std::vector<std::int64_t> word(static_cast<std::size_t>(count));
  for (std::size_t i = 0; i < word.size(); ++i)
    word[i] = i < period ? random_.uniform(used) : word[i - period];
  if (random_.one_in(8)) std::copy_n(word.begin(), count / 2, word.rbegin());
  return word;
}

// Flat, deep or anything. Even values open a bracket, and the next value closes it.
std::vector<std::int64_t> Suggestions::brackets(std::int64_t count, std::int64_t kinds) {
  const std::int64_t eagerness = random_.pick({0, 2, 4, 4, 4, 4, 6, 8});  // to open one, in eighths
  std::vector<std::int64_t> word;
  for (std::vector<std::int64_t> open; std::ssize(word) < count;) {
    const bool has_room = std::ssize(open) + 2 <= count - std::ssize(word);
    if (open.empty() || (has_room && random_.uniform({0, 7}) < eagerness)) {
      word.push_back(open.emplace_back(2 * random_.uniform({0, kinds - 1})));
    } else {
      word.push_back(open.back() + 1);
      open.pop_back();
    }
  }
  return word;
}

std::int64_t Suggestions::letter(std::size_t style, Range range) {
  if (is_retrying || style > 2) return random_.uniform(range);
  return style == 0 ? random_.pick({0, range.high, range.high})
                    : random_.uniform({0, static_cast<std::int64_t>(style)});
}

std::int64_t Suggestions::in_style(std::size_t style, Range range) {
  if (style <= 1) return style == 0 ? range.low : near_simplest(range, scale_.value_bits).high;
  return style <= 3 ? value(range) : random_.uniform(near_simplest(range, scale_.value_bits));
}

std::int64_t Suggestions::among(const ValueSet& allowed, std::int64_t packed) {
  if (!odds_of_any_alternative_) odds_of_any_alternative_ = random_.pick({1, 2, 4, 32});
  if (family() != choice::Family::any || !random_.one_in(*odds_of_any_alternative_))
    return allowed.unpacked(packed);
  return value(allowed.parts()[random_.below(allowed.parts().size())]);
}

std::int64_t Suggestions::from_bag(const Bag& bag, Turn turn) {
  if (const std::optional<std::int64_t> value = from_family(bag.range(), turn)) return *value;
  const std::vector<Bag::Change>& history = bag.history();
  if (!is_retrying && random_.one_in(3))
    return random_.pick({bag.range().low, bag.range().high, history.back().choice});
  return history[random_.below(history.size())].choice;
}

bool Suggestions::shortens_reals() {
  if (!shortens_reals_) shortens_reals_ = !wants_largest() && random_.one_in(3);
  return *shortens_reals_;
}

std::int64_t Suggestions::rounded(std::int64_t units, int decimals) {
  if (!shortens_reals() || is_retrying) return units;
  return units - units % power<std::int64_t>(10, random_.uniform({0, decimals}));
}

std::int64_t Suggestions::zeros_to_drop(std::int64_t most) {
  if (!shortens_reals()) return 0;
  return random_.one_in(4) ? random_.uniform({0, most}) : most;
}

}  // namespace clove::shape
