#include "shape/suggestions.hpp"

#include <algorithm>
#include <bit>

namespace clove::shape {

using choice::near_simplest;
using choice::Range;

// Values on different lines collide only if the whole input keeps to a narrow range.
void Suggestions::start_input() {
  const std::int64_t mood =
      wants_largest() ? 64 : random_.pick({1, 2, 3, 4, 64, 64, 64, 64, 64, 64});
  bits_ = std::min(scale_.value_bits, static_cast<int>(mood));
  favours_high_ = random_.one_in(5) || wants_largest();
}

std::int64_t Suggestions::size(const Variable& variable, Range range, std::int64_t aim) {
  // Many tests in one input leave each of them small.
  if (variable.counts_tests && aim != choice::Scale::unlimited) {
    aim = random_.one_in(2) ? 1
                            : aim >> random_.below(static_cast<std::size_t>(
                                         std::bit_width(static_cast<std::uint64_t>(aim))));
  }
  return random_.length(range, aim);
}

std::int64_t Suggestions::value(Range range) {
  range = near_simplest(range, bits_);
  if (favours_high_ && random_.one_in(2)) return range.high;
  return range.span() < 16 || wants_largest() ? random_.uniform(range) : random_.value(range);
}

std::vector<std::int64_t> Suggestions::sequence(const Item& item, std::int64_t count, Range range) {
  const Range narrow = near_simplest(range, bits_);
  std::vector<std::int64_t> values;
  if (item.distinct) {
    values = random_.distinct(count,
                              narrow.span() >= static_cast<std::uint64_t>(count) ? narrow : range);
  } else if (item.kind == Item::Kind::word) {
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

std::int64_t Suggestions::in_style(std::size_t style, Range range) {
  if (style <= 1) return style == 0 ? range.low : near_simplest(range, scale_.value_bits).high;
  return style <= 3 ? value(range) : random_.uniform(near_simplest(range, scale_.value_bits));
}

}  // namespace clove::shape
