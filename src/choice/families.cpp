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

std::vector<FullSize> full_size_inputs_with(std::span<const FullSize> own) {
  std::vector<FullSize> inputs;
  for (std::span<const FullSize> general = full_size_inputs(); !general.empty() || !own.empty();) {
    for (std::span<const FullSize>* const rest : {&general, &own}) {
      if (rest->empty()) continue;
      inputs.push_back(rest->front());
      *rest = rest->subspan(1);
    }
  }
  return inputs;
}

Scale any_scale(std::int64_t length, std::span<const FullSize> own, Random& random) {
  if (own.empty() || !random.one_in(3))
    return {.length = length, .family = random.one_in(2) ? Family::any : any_family(random)};
  const FullSize& input = own[random.below(own.size())];
  return {.length = length, .family = input.family, .lowest_limit = input.lowest_limit};
}

Family any_family(Random& random) {
  return static_cast<Family>(random.uniform({0, static_cast<int>(Family::traps)}));
}

std::optional<std::int64_t> FamilyValues::value(Range range, std::int64_t turn,
                                                std::int64_t count) {
  if (count < 2 && family_ != Family::lowest && family_ != Family::highest &&
      family_ != Family::traps && family_ != Family::one_lowest)
    return std::nullopt;
  switch (family_) {
    case Family::any:
      break;
    case Family::uniform:
    case Family::grid:
    case Family::shortcuts:
    case Family::clique:
    case Family::collinear:
    case Family::circle:
      return random_.uniform(range);
    case Family::lowest:
      return range.low;
    case Family::highest:
    case Family::one_lowest:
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
    case Family::near_majority:
      return near_majority(range, turn);
    case Family::periodic:
      return periodic(range, turn, count);
    case Family::thue_morse:  // its halves collide under any polynomial hash modulo 2^64
      return std::popcount(static_cast<std::uint64_t>(turn)) % 2 == 0
                 ? range.low
                 : range.low + (range.span() > 0 ? 1 : 0);
  }
  return std::nullopt;
}

// Finding a prime takes microseconds, so a long list draws on a stock.
std::int64_t FamilyValues::trap(Range range) {
  if (traps_.size() < 1000) return traps_.emplace_back(trap_value(random_, range));
  const std::int64_t stocked = traps_[random_.below(traps_.size())];
  return range.holds(stocked) ? stocked : random_.value(range);
}

// One value has every second place, or each place by the toss of a coin: half of any stretch.
std::int64_t FamilyValues::near_majority(Range range, std::int64_t turn) {
  Random style(seed_);
  const std::int64_t favourite = style.uniform(range);
  const bool is_due = style.one_in(2) ? turn % 2 == 0 : random_.one_in(2);
  return is_due ? favourite : random_.uniform(range);
}

// A short or a long period of a few values. The very last may break it, as in "ababac".
std::int64_t FamilyValues::periodic(Range range, std::int64_t turn, std::int64_t count) const {
  Random style(seed_);
  const std::int64_t root = std::int64_t{1}
                            << std::bit_width(static_cast<std::uint64_t>(count)) / 2;
  const std::int64_t period = style.pick({1, 2, 3, 5, root + 1});
  const auto kinds = static_cast<std::int64_t>(std::min<std::uint64_t>(range.span(), 2)) + 1;
  const std::int64_t phase = turn % period;
  // Only the first phase has the first value, so that the period is no shorter than meant.
  std::int64_t kind =
      phase == 0 || kinds == 1
          ? 0
          : Random(seed_ + static_cast<std::uint64_t>(phase)).uniform({1, kinds - 1});
  if (turn == count - 1 && (period == 1 || style.one_in(2))) kind = (kind + 1) % kinds;
  return range.low + kind;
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
