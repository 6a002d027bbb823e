// booths: clubs share slots by halving bids. Exact, and O(clubs) for any number of slots.
//
// Band 0 is [2^63, 2^64), and each further band is half the one before. A club bids once in every
// band from that of its contribution on, so a histogram finds the band in which the slots run out.
// Inside one band, bids compare as their contributions do when shifted to the same width.
#ifndef CLOVE_BOOTHS_HPP
#define CLOVE_BOOTHS_HPP

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <stdexcept>
#include <type_traits>
#include <vector>

namespace clove::booths {

inline constexpr std::uint64_t max_clubs = 100'000'000;
inline constexpr std::uint64_t max_slots = 1'000'000'000'000'000'000;
inline constexpr std::uint64_t max_contribution = 1'000'000'000'000'000'000;

namespace detail {

// The leading zeros of a value that is not 0. A club's first bid lies in the band of this number.
inline std::size_t band_of(std::uint64_t value) {
#ifdef __GNUC__
  return static_cast<unsigned>(__builtin_clzll(value));
#else
  std::size_t zeros = 0;
  while ((value << zeros) >> 63 == 0) ++zeros;
  return zeros;
#endif
}

inline std::uint64_t bid_of(std::uint64_t contribution) {
  return contribution << band_of(contribution);
}

// Four at a time, since the loop itself would be a good part of each pass.
template <class Value, class Visit>
void for_each(const Value* values, std::size_t count, Visit visit) {
#ifdef __GNUC__
#pragma GCC unroll 4
#endif
  for (std::size_t i = 0; i < count; ++i) visit(static_cast<std::uint64_t>(values[i]));
}

// A radix selection of the last winning bid, which learns a digit of it in each pass.
struct Selection {
  std::size_t digit_bits;
  std::uint64_t known_bits = std::uint64_t{1} << 63;
  std::uint64_t bid = 0;
  std::size_t shift = 0;                  // of the digit
  std::vector<std::uint32_t> tally = {};  // clubs by digit and first band

  std::uint32_t* clubs_by_band(std::uint64_t digit) { return &tally[digit * 64]; }
  [[nodiscard]] std::uint64_t top_digit() const { return (std::uint64_t{1} << digit_bits) - 1; }

  // Tallies the bids that `matches` takes. Bits on which they all agree need no pass of their own.
  template <class Value, class Matches>
  void count(const Value* contributions, std::size_t clubs, Matches matches) {
    shift = std::max(64 - band_of(~known_bits), digit_bits) - digit_bits;
    tally.assign(std::size_t{64} << digit_bits, 0);
    std::uint64_t in_any = 0;
    std::uint64_t in_all = ~in_any;
    for_each(contributions, clubs, [&, at = shift, top = top_digit()](std::uint64_t contribution) {
      const std::uint64_t counts = matches(contribution);  // a branch here would be mispredicted
      clubs_by_band(bid_of(contribution) >> at & top)[band_of(contribution)] +=
          static_cast<std::uint32_t>(counts);
      in_any |= bid_of(contribution) & (0 - counts);
      in_all &= bid_of(contribution) | (counts - 1);
    });
    known_bits = ~(in_any ^ in_all);
    bid = in_all;
  }

  // Finds the digit of the rank-th highest bid in `band`, and makes `rank` count within it.
  std::uint32_t* choose_digit(std::size_t band, std::uint64_t& rank) {
    for (std::uint64_t digit = top_digit();; --digit) {
      std::uint32_t* const clubs = clubs_by_band(digit);
      const std::uint64_t bids =
          std::accumulate(clubs, clubs + std::min<std::size_t>(band + 1, 64), std::uint64_t{0});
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
  std::size_t band = 0;                  // at most 64: bands past that count as `rounds`
  std::uint64_t rounds = 0;              // slots that every club wins besides
  std::uint64_t bid = 0;                 // the last winning bid
  std::uint64_t rank = 0;                // how many of the bids equal to it win
  std::array<std::uint32_t, 64> tied{};  // the clubs that make it, by first band
};

template <class Value>
Cut find_cut(const Value* contributions, std::size_t clubs, std::uint64_t slots) {
  Selection selection{std::clamp<std::size_t>(64 - band_of(clubs), 13, 19) - 11};
  selection.count(contributions, clubs, [](std::uint64_t contribution) {
    if (contribution >= 1 && contribution <= max_contribution) return true;
    throw std::invalid_argument("booths: contributions are 1 to 10^18");
  });

  Cut cut;
  for (std::uint64_t bidders = 0; cut.band < 64; ++cut.band) {
    for (std::uint64_t digit = 0; digit <= selection.top_digit(); ++digit) {
      bidders += selection.clubs_by_band(digit)[cut.band];
    }
    if (slots <= bidders) break;
    slots -= bidders;
  }
  cut.rounds = (slots - 1) / clubs;  // from band 64 on, every club bids in every band
  cut.rank = (slots - 1) % clubs + 1;

  for (std::vector<Value> few;;) {
    std::copy_n(selection.choose_digit(cut.band, cut.rank), 64, cut.tied.begin());
    cut.bid = selection.bid;
    if (~selection.known_bits == 0) return cut;
    const auto matches = [bid = cut.bid, known = selection.known_bits](std::uint64_t contribution) {
      return (bid_of(contribution) & known) == bid;
    };
    const std::size_t left = std::accumulate(cut.tied.begin(), cut.tied.end(), std::size_t{0});
    if (left <= clubs / 16) {
      std::vector<Value> kept(left);
      for_each(contributions, clubs,
               [matches, out = kept.data()](std::uint64_t contribution) mutable {
                 if (matches(contribution)) *out++ = static_cast<Value>(contribution);
               });
      few = std::move(kept);
      contributions = few.data();
      clubs = left;
    }
    selection.count(contributions, clubs, matches);
  }
}

}  // namespace detail

// Calls sink(std::uint64_t) with each club's number of slots, in order. O(clubs) time, and memory
// for at most clubs / 8 more values. Throws std::invalid_argument, before any call of sink, unless
// clubs, slots and each contribution lie between 1 and their limits above.
template <class Value, class Sink>
void allocate(const Value* contributions, std::size_t clubs, std::uint64_t slots, Sink&& sink) {
  static_assert(std::is_integral_v<Value> && sizeof(Value) <= 8);
  if (clubs < 1 || clubs > max_clubs) throw std::invalid_argument("booths: 1 to 10^8 clubs");
  if (slots < 1 || slots > max_slots) throw std::invalid_argument("booths: 1 to 10^18 slots");
  detail::Cut cut = detail::find_cut(contributions, clubs, slots);

  // By first band: the slots won before the cut's band, and the least contribution that wins in it.
  std::array<std::uint64_t, 64> sure{};
  std::array<std::uint64_t, 64> least_winner{};
  least_winner.fill(~std::uint64_t{0});
  std::uint64_t last_winner = 0;  // a contribution: of the clubs that have it, the first few win
  std::uint64_t ties_left = 0;
  // Equal bids go first to clubs whose first bid it is, then to those that started earlier, whose
  // contributions are larger.
  for (std::size_t turn = cut.band < 64 ? 0 : 1; turn <= cut.band; ++turn) {
    const std::size_t first = turn == 0 ? cut.band : turn - 1;
    const std::uint64_t winners = std::min<std::uint64_t>(cut.tied[first], cut.rank);
    sure[first] = cut.band - first + cut.rounds;
    least_winner[first] = (cut.bid >> first) + (winners == 0);
    if (winners > 0) last_winner = cut.bid >> first, ties_left = winners;
    cut.rank -= winners;
  }

  detail::for_each(contributions, clubs, [&](std::uint64_t contribution) {
    const std::size_t first = detail::band_of(contribution);
    sink(sure[first] + (contribution >= least_winner[first]));
    ties_left -= contribution == last_winner;
    if (ties_left == 0) ++least_winner[first], ties_left = clubs;  // which never runs out
  });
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
