#include "choice/random.hpp"

#include <algorithm>
#include <bit>
#include <unordered_set>

namespace clove::choice {
namespace {

std::int64_t offset_by(std::int64_t value, std::uint64_t offset) {
  return static_cast<std::int64_t>(static_cast<std::uint64_t>(value) + offset);
}

// The part of `range` within `reach` of `centre`, without overflow.
Range around(Range range, std::int64_t centre, std::uint64_t reach) {
  return {offset_by(centre, 0 - std::min(reach, Range{range.low, centre}.span())),
          offset_by(centre, std::min(reach, Range{centre, range.high}.span()))};
}

}  // namespace

Range near_simplest(Range range, int bits) {
  return bits >= 64 ? range : around(range, range.simplest(), std::uint64_t{1} << bits);
}

// The SplitMix64 generator of Steele, Lea and Flood.
std::uint64_t Random::mix(std::uint64_t value) {
  value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9;
  value = (value ^ value >> 27) * 0x94D049BB133111EB;
  return value ^ value >> 31;
}

std::uint64_t Random::next() { return mix(state_ += 0x9E3779B97F4A7C15); }

std::int64_t Random::uniform(Range range) {
  return offset_by(range.low, range.span() == UINT64_MAX ? next() : next() % (range.span() + 1));
}

std::int64_t Random::length(Range range, std::int64_t aim) {
  if (aim == Scale::unlimited) return range.high;
  // A range that starts above the aim still gets some variety.
  const std::int64_t longest =
      aim >= range.low ? range.clamp(aim) : around(range, range.low, 1).high;
  const std::int64_t first = uniform({range.low, longest});
  return std::max(first, uniform({range.low, longest}));
}

std::int64_t Random::value(Range range) {
  const auto bits =
      static_cast<int>(below(static_cast<std::size_t>(std::bit_width(range.span())) + 1));
  switch (below(8)) {
    case 0:
      return pick({range.low, range.high, range.high});
    case 1:
      return uniform(around(range, pick({range.low, range.high}), 2));
    case 2:
      return uniform(around(range, range.clamp(std::int64_t{1} << std::min(bits, 62)), 1));
    case 3:
      return uniform(near_simplest(range, bits));
    case 4:
    case 5:
      return uniform(near_simplest(range, 3));
    default:
      return uniform(range);
  }
}

std::vector<std::int64_t> Random::values(std::int64_t count, Range range) {
  std::vector<std::int64_t> list(static_cast<std::size_t>(count));
  const auto fill = [&list](auto make) { std::generate(list.begin(), list.end(), make); };
  const auto fill_within = [&](Range part) { fill([&] { return uniform(part); }); };
  const std::int64_t first = value(range);
  const std::int64_t second = value(range);
  // Not rolled among the arguments of one call, whose order differs between compilers.
  const std::size_t reach = below(3);
  switch (below(10)) {
    case 0:
      fill([&] { return value(range); });
      break;
    case 1:
      fill([&] { return pick({range.low, range.high}); });
      break;
    case 2:
      fill([&] { return pick({first, first, second}); });
      break;
    case 3:
      fill_within(around(range, first, reach));
      break;
    case 4:
      fill_within(around(range, pick({range.low, range.high}), reach));
      break;
    case 5:
      fill_within(near_simplest(range, 0));
      break;
    case 6:
    case 7:
      fill_within(near_simplest(range, static_cast<int>(1 + below(4))));
      break;
    default:
      fill_within(range);
  }
  sometimes_sort(list);
  return list;
}

std::vector<std::int64_t> Random::distinct(std::int64_t count, Range range) {
  const auto wanted = static_cast<std::uint64_t>(count);
  if (one_in(2)) range = around(range, pick({range.simplest(), range.high}), wanted);
  std::vector<std::int64_t> list;
  if (range.span() / 4 < wanted) {
    for (std::uint64_t i = 0; i <= range.span(); ++i) list.push_back(offset_by(range.low, i));
    shuffle(list);
    list.resize(wanted);
  } else {
    for (std::unordered_set<std::int64_t> taken; list.size() < wanted;) {
      const std::int64_t value = uniform(range);
      if (taken.insert(value).second) list.push_back(value);
    }
  }
  sometimes_sort(list);
  return list;
}

void Random::sometimes_sort(std::vector<std::int64_t>& values) {
  if (!one_in(4)) return;
  std::sort(values.begin(), values.end());
  if (one_in(2)) std::reverse(values.begin(), values.end());
}

}  // namespace clove::choice
