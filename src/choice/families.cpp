#include "choice/families.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "choice/traps.hpp"

namespace clove::choice {
namespace {

// The numbers of buckets through which an unordered_set or unordered_map of GCC grows.
constexpr std::array<std::int64_t, 15> bucket_counts{
    13, 29, 59, 127, 257, 541, 1109, 2357, 5087, 10273, 20753, 42043, 85229, 172933, 351061};

// Multiples of a bucket count: enough different ones for the table to grow to that count, and too
// few for it to grow further.
std::int64_t key_of_one_bucket(Range range, std::int64_t turn, std::int64_t count) {
  const std::int64_t start = range.simplest();
  std::int64_t key = start;
  std::int64_t needed = 1;
  for (const std::int64_t buckets : bucket_counts) {
    const std::int64_t room = std::min({buckets, count, (range.high - start) / buckets});
    if (room <= needed) break;
    key = start + (1 + turn % room) * buckets;
    needed = buckets;
  }
  return key;
}

// How far above the lowest value item `turn` lies, if the items spread evenly over the range.
std::int64_t rise_at(Range range, std::int64_t turn, std::int64_t count) {
  const auto steps = static_cast<std::uint64_t>(count - 1);
  const auto taken = static_cast<std::uint64_t>(turn);
  return static_cast<std::int64_t>(range.span() / steps * taken +
                                   range.span() % steps * taken / steps);
}

}  // namespace

std::span<const FullSize> full_size_inputs() {
  static constexpr std::array<FullSize, 15> inputs{{
      {"all-highest", Family::highest, Tests::fewest},
      {"random", Family::uniform, Tests::fewest},
      {"all-lowest", Family::lowest, Tests::fewest},
      {"rising", Family::rising, Tests::fewest},
      {"many-tests-huge-first", Family::uniform, Tests::huge_first},
      {"falling", Family::falling, Tests::fewest},
      {"hash-collisions", Family::same_bucket, Tests::fewest},
      {"extremes", Family::extremes, Tests::fewest},
      {"many-tests-huge-last", Family::uniform, Tests::huge_last},
      {"all-equal", Family::equal, Tests::fewest},
      {"dict-collisions", Family::same_probes, Tests::fewest},
      {"two-values", Family::two_values, Tests::fewest},
      {"primes-and-powers", Family::traps, Tests::fewest},
      {"many-tests-all-highest", Family::highest, Tests::huge_first},
      {"mixed", Family::any, Tests::any},
  }};
  return inputs;
}

Family any_family(Random& random) {
  return static_cast<Family>(random.uniform({0, static_cast<int>(Family::traps)}));
}

std::optional<std::int64_t> FamilyValues::value(Range range, std::int64_t turn,
                                                std::int64_t count) {
  if (count < 2 && family_ != Family::lowest && family_ != Family::highest &&
      family_ != Family::traps)
    return std::nullopt;
  switch (family_) {
    case Family::any:
      break;
    case Family::uniform:
      return random_.uniform(range);
    case Family::lowest:
      return range.low;
    case Family::highest:
      return range.high;
    case Family::equal:
      return Random(seed_).value(range);
    case Family::extremes:
      return turn % 2 == 0 ? range.high : range.low;
    case Family::rising:
      return wrapping_sum(range.low, rise_at(range, turn, count));
    case Family::falling:
      return wrapping_sum(range.low, rise_at(range, count - 1 - turn, count));
    case Family::two_values:
      return Random(seed_ + random_.below(2)).value(range);
    case Family::traps:
      return trap(range);
    case Family::same_bucket:
      return key_of_one_bucket(range, turn, count);
    case Family::same_probes:
      return range.clamp(colliding_in_a_dict(turn, count));
  }
  return std::nullopt;
}

// Finding a prime takes microseconds, so a long list draws on a stock.
std::int64_t FamilyValues::trap(Range range) {
  if (traps_.size() < 1000) return traps_.emplace_back(trap_value(random_, range));
  const std::int64_t stocked = traps_[random_.below(traps_.size())];
  return range.holds(stocked) ? stocked : random_.value(range);
}

// Keys that fill the slots which a dict probes for the key 1, and then that key.
std::int64_t FamilyValues::colliding_in_a_dict(std::int64_t turn, std::int64_t count) {
  // A dict of this many slots doubles when two thirds are taken, so it holds at least one third.
  const auto slots = static_cast<std::int64_t>(std::bit_floor(static_cast<std::uint64_t>(count)));
  if (turn >= slots / 2) return 1;
  slot_ = turn == 0 ? 1 : (5 * slot_ + 1) % slots;
  return slots + slot_;
}

}  // namespace clove::choice
