// booths: clubs share slots by halving bids. Exact, and O(clubs) for any number of slots.
//
// Call [2^(b-1), 2^b) band b. A contribution that is w bits wide bids once in every band from w
// downwards, so a histogram of widths finds the band in which the slots run out. Inside one band,
// bids compare as their contributions do when shifted to the same width.
#ifndef CLOVE_BOOTHS_HPP
#define CLOVE_BOOTHS_HPP

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <numeric>
#include <stdexcept>
#include <type_traits>
#include <vector>

namespace clove::booths {

inline constexpr std::uint64_t max_clubs = 100'000'000;
inline constexpr std::uint64_t max_slots = 1'000'000'000'000'000'000;
inline constexpr std::uint64_t max_contribution = 1'000'000'000'000'000'000;

namespace detail {

// `value` is not zero.
inline int width_of(std::uint64_t value) {
#ifdef __GNUC__
  return 64 - __builtin_clzll(value);
#else
  int width = 0;
  for (; value != 0; value >>= 1) ++width;
  return width;
#endif
}

inline std::uint64_t bid_of(std::uint64_t contribution) {
  return contribution << (64 - width_of(contribution));
}

// A radix selection of the last winning bid, which learns a digit of it in each pass.
struct Selection {
  int digit_bits;
  std::uint64_t known_bits = 0;
  std::uint64_t bid = 0;
  int shift = 63 - digit_bits;            // of the digit; the top bit is always set
  std::vector<std::uint32_t> tally = {};  // clubs by digit and width

  std::uint32_t* clubs_by_width(std::uint64_t digit) { return &tally[digit * 64]; }
  [[nodiscard]] std::uint64_t top_digit() const { return (std::uint64_t{1} << digit_bits) - 1; }

  // Tallies the bids that `matches` takes. Bits on which they all agree need no pass of their own.
  template <class Value, class Matches>
  void count(const Value* contributions, std::size_t clubs, Matches matches) {
    tally.assign(std::size_t{64} << digit_bits, 0);
    std::uint64_t ones = 0;
    std::uint64_t zeros = 0;
    std::for_each(
        contributions, contributions + clubs, [&, at = shift, top = top_digit()](Value value) {
          const auto contribution = static_cast<std::uint64_t>(value);
          const std::uint32_t counts =
              matches(contribution);  // a branch here would be mispredicted
          clubs_by_width(bid_of(contribution) >> at & top)[width_of(contribution)] += counts;
          ones |= bid_of(contribution) * counts;
          zeros |= ~bid_of(contribution) * counts;
        });
    known_bits = ~(ones & zeros);
    bid = ones & known_bits;
  }

  // Finds the digit of the rank-th highest bid in `band`, and makes `rank` count within it.
  std::uint32_t* choose_digit(int band, std::uint64_t& rank) {
    for (std::uint64_t digit = top_digit();; --digit) {
      std::uint32_t* const clubs = clubs_by_width(digit);
      const std::uint64_t bids = std::accumulate(clubs + band, clubs + 64, std::uint64_t{0});
      if (rank <= bids) {
        known_bits |= top_digit() << shift;
        bid |= digit << shift;
        return clubs;
      }
      rank -= bids;
    }
  }
};

// Where the slots run out.
struct Cut {
  int band = 63;                         // never below 0: bands under that one count as `rounds`
  std::uint64_t rounds = 0;              // slots that every club wins besides
  std::uint64_t bid = 0;                 // the last winning bid
  std::uint64_t rank = 0;                // how many of the bids equal to it win
  std::array<std::uint32_t, 64> tied{};  // the clubs that make it, by width
};

template <class Value>
Cut find_cut(const Value* contributions, std::size_t clubs, std::uint64_t slots) {
  Selection selection{std::clamp(width_of(clubs) - 8, 2, 8)};
  selection.count(contributions, clubs, [](std::uint64_t contribution) {
    if (contribution >= 1 && contribution <= max_contribution) return true;
    throw std::invalid_argument("booths: contributions are 1 to 10^18");
  });

  Cut cut;
  for (std::uint64_t bidders = 0; cut.band > 0; --cut.band) {
    for (std::uint64_t digit = 0; digit <= selection.top_digit(); ++digit) {
      bidders += selection.clubs_by_width(digit)[cut.band];
    }
    if (slots <= bidders) break;
    slots -= bidders;
  }
  cut.rounds = (slots - 1) / clubs;  // from band 0 down, every club bids in every band
  cut.rank = (slots - 1) % clubs + 1;

  for (std::vector<Value> few;;) {
    std::copy_n(selection.choose_digit(cut.band, cut.rank), 64, cut.tied.begin());
    cut.bid = selection.bid;
    if (~selection.known_bits == 0) return cut;
    const auto matches = [bid = cut.bid, known = selection.known_bits](auto contribution) {
      return (bid_of(static_cast<std::uint64_t>(contribution)) & known) == bid;
    };
    if (std::accumulate(cut.tied.begin(), cut.tied.end(), std::size_t{0}) <= clubs / 16) {
      std::vector<Value> kept;
      std::copy_if(contributions, contributions + clubs, std::back_inserter(kept), matches);
      few = std::move(kept);
      contributions = few.data();
      clubs = few.size();
    }
    selection.shift = std::max(width_of(~selection.known_bits) - selection.digit_bits, 0);
    selection.count(contributions, clubs, matches);
  }
}

}  // namespace detail

// Calls sink(std::uint64_t) with each club's number of slots, in order. O(clubs) time, and memory
// for at most clubs / 4 more values. Throws std::invalid_argument, before any call of sink, unless
// clubs, slots and each contribution lie between 1 and their limits above.
template <class Value, class Sink>
void allocate(const Value* contributions, std::size_t clubs, std::uint64_t slots, Sink&& sink) {
  static_assert(std::is_integral_v<Value> && sizeof(Value) <= 8);
  if (clubs < 1 || clubs > max_clubs) throw std::invalid_argument("booths: 1 to 10^8 clubs");
  if (slots < 1 || slots > max_slots) throw std::invalid_argument("booths: 1 to 10^18 slots");
  detail::Cut cut = detail::find_cut(contributions, clubs, slots);

  // For each width: the slots won above the band, and the least contribution that wins in it.
  std::array<std::uint64_t, 64> sure{};
  std::array<std::uint64_t, 64> least_winner{};
  least_winner.fill(~std::uint64_t{0});
  std::uint64_t last_winner = 0;  // a contribution: of the clubs that have it, the first few win
  std::uint64_t ties_left = 0;
  // Equal bids go first to clubs whose first bid it is, then to larger, so wider, contributions.
  for (int turn = 64; turn > cut.band; --turn) {
    const auto width = static_cast<std::size_t>(turn == 64 ? cut.band : turn);
    if (width == 0) continue;
    const std::uint64_t tying = cut.bid >> (64 - width);
    const std::uint64_t winners = std::min<std::uint64_t>(cut.tied[width], cut.rank);
    sure[width] = width - static_cast<std::size_t>(cut.band) + cut.rounds;
    least_winner[width] = winners > 0 ? tying : tying + 1;
    if (winners > 0) last_winner = tying, ties_left = winners;
    cut.rank -= winners;
  }

  for (const Value* club = contributions; club != contributions + clubs; ++club) {
    const auto contribution = static_cast<std::uint64_t>(*club);
    const auto width = static_cast<std::size_t>(detail::width_of(contribution));
    sink(sure[width] + (contribution >= least_winner[width]));
    ties_left -= contribution == last_winner;
    if (ties_left == 0) ++least_winner[width], ties_left = clubs;  // which never runs out
  }
}

// The same, as a vector.
template <class Value = std::uint64_t>
std::vector<std::uint64_t> allocate(const std::vector<Value>& contributions, std::uint64_t slots) {
  std::vector<std::uint64_t> won;
  won.reserve(contributions.size());
  allocate(contributions.data(), contributions.size(), slots,
           [&won](std::uint64_t count) { won.push_back(count); });
  return won;
}

}  // namespace clove::booths

#endif
