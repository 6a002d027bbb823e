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

// Makes a pass over `count` clubs. Another way may scan many parts at once, and merge each in turn.
struct InOnePart {
  template <class Scan, class Merge>
  void operator()(std::size_t count, Scan scan, Merge merge) const {
    merge(scan(std::size_t{0}, count));
  }
};

// Clubs by one digit of their bids and by first band, and the bits that those bids have.
struct Tally {
  static constexpr std::size_t row = 80;  // rows of 64 would compete for a few sets of the cache
  std::vector<std::uint32_t> clubs;
  std::uint64_t in_any = 0;
  std::uint64_t in_all = ~std::uint64_t{0};

  std::uint32_t* by_band(std::uint64_t digit) { return &clubs[digit * row]; }
};

// A radix selection of the last winning bid, which learns a digit of it in each pass.
struct Selection {
  std::size_t digit_bits = 0;
  std::uint64_t known_bits = std::uint64_t{1} << 63;
  std::uint64_t bid = 0;
  std::size_t shift = 0;  // of the digit
  Tally tally = {};

  [[nodiscard]] std::uint64_t top_digit() const { return (std::uint64_t{1} << digit_bits) - 1; }

  // Tallies the bids that `matches` takes. Bits on which they all agree need no pass of their own.
  template <class Value, class Pass, class Matches>
  void count(const Value* contributions, std::size_t clubs, Pass pass, Matches matches) {
    shift = std::max(64 - band_of(~known_bits), digit_bits) - digit_bits;
    const std::size_t counters = Tally::row << digit_bits;
    tally = {std::vector<std::uint32_t>(counters)};
    const auto scan = [=, at = shift, top = top_digit()](std::size_t from, std::size_t to) {
      Tally part{std::vector<std::uint32_t>(counters)};
      for_each(contributions + from, to - from, [&](std::uint64_t contribution) {
        const std::uint64_t counts = matches(contribution);  // a branch would be mispredicted
        part.by_band(bid_of(contribution) >> at & top)[band_of(contribution)] +=
            static_cast<std::uint32_t>(counts);
        part.in_any |= bid_of(contribution) & (0 - counts);
        part.in_all &= bid_of(contribution) | (counts - 1);
      });
      return part;
    };
    pass(clubs, scan, [this](const Tally& part) {
      for (std::size_t i = 0; i < part.clubs.size(); ++i) tally.clubs[i] += part.clubs[i];
      tally.in_any |= part.in_any;
      tally.in_all &= part.in_all;
    });
    known_bits = ~(tally.in_any ^ tally.in_all);
    bid = tally.in_all;
  }

  // Finds the digit of the rank-th highest bid in `band`, and makes `rank` count within it.
  std::uint32_t* choose_digit(std::size_t band, std::uint64_t& rank) {
    for (std::uint64_t digit = top_digit();; --digit) {
      std::uint32_t* const clubs = tally.by_band(digit);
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

template <class Value, class Pass>
Cut find_cut(const Value* contributions, std::size_t clubs, std::uint64_t slots, Pass pass) {
  Selection selection{std::clamp<std::size_t>(64 - band_of(clubs), 13, 19) - 11};
  selection.count(contributions, clubs, pass, [](std::uint64_t contribution) {
    if (contribution >= 1 && contribution <= max_contribution) return true;
    throw std::invalid_argument("booths: contributions are 1 to 10^18");
  });

  Cut cut;
  for (std::uint64_t bidders = 0; cut.band < 64; ++cut.band) {
    for (std::uint64_t digit = 0; digit <= selection.top_digit(); ++digit) {
      bidders += selection.tally.by_band(digit)[cut.band];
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
      const auto scan = [=](std::size_t from, std::size_t to) {
        std::vector<Value> part(std::min(left, to - from));
        Value* end = part.data();
        for_each(contributions + from, to - from, [&](std::uint64_t contribution) {
          if (matches(contribution)) *end++ = static_cast<Value>(contribution);
        });
        part.resize(static_cast<std::size_t>(end - part.data()));
        return part;
      };
      std::vector<Value> kept;
      pass(clubs, scan, [&kept](const std::vector<Value>& part) {
        kept.insert(kept.end(), part.begin(), part.end());
      });
      few = std::move(kept);
      contributions = few.data();
      clubs = left;
    }
    selection.count(contributions, clubs, pass, matches);
  }
}

// The answer, in a form from which any stretch of it can be read.
template <class Value>
class Shares {
 public:
  template <class Pass>
  Shares(const Value* contributions, std::size_t clubs, std::uint64_t slots, Pass pass)
      : contributions_(contributions), tie_end_(clubs) {
    static_assert(std::is_integral_v<Value> && sizeof(Value) <= 8);
    if (clubs < 1 || clubs > max_clubs) throw std::invalid_argument("booths: 1 to 10^8 clubs");
    if (slots < 1 || slots > max_slots) throw std::invalid_argument("booths: 1 to 10^18 slots");
    Cut cut = find_cut(contributions, clubs, slots, pass);
    least_winner_.fill(~std::uint64_t{0});
    // Equal bids go first to clubs whose first bid it is, then to those that started earlier, whose
    // contributions are larger.
    for (std::size_t turn = cut.band < 64 ? 0 : 1; turn <= cut.band; ++turn) {
      const std::size_t first = turn == 0 ? cut.band : turn - 1;
      std::uint64_t winners = std::min<std::uint64_t>(cut.tied[first], cut.rank);
      cut.rank -= winners;
      sure_[first] = cut.band - first + cut.rounds;
      least_winner_[first] = (cut.bid >> first) + (winners == 0);
      if (winners == 0 || winners == cut.tied[first]) continue;
      tie_band_ = first;
      for (tie_end_ = 0; winners > 0; ++tie_end_) {
        winners -= static_cast<std::uint64_t>(contributions[tie_end_]) == least_winner_[first];
      }
    }
  }

  template <class Sink>
  void hand_out(std::size_t from, std::size_t to, Sink&& sink) const {
    const ByBand sure = sure_;  // copies, which the compiler knows that sink cannot change
    ByBand least_winner = least_winner_;
    for (const std::size_t end : {std::clamp(tie_end_, from, to), to}) {
      for_each(contributions_ + from, end - from, [&](std::uint64_t contribution) {
        const std::size_t first = band_of(contribution);
        sink(sure[first] + (contribution >= least_winner[first]));
      });
      from = end;
      ++least_winner[tie_band_];
    }
  }

 private:
  using ByBand = std::array<std::uint64_t, 64>;  // by a club's first band

  const Value* contributions_;
  ByBand sure_{};          // the slots won before the cut's band
  ByBand least_winner_{};  // the least contribution that wins in it
  // Where input order settles the cut: from club tie_end_ on, it takes one more in tie_band_.
  std::size_t tie_end_;
  std::size_t tie_band_ = 0;
};

}  // namespace detail

// Calls sink(std::uint64_t) with each club's number of slots, in order. O(clubs) time, and memory
// for at most clubs / 8 more values. Throws std::invalid_argument, before any call of sink, unless
// clubs, slots and each contribution lie between 1 and their limits above.
template <class Value, class Sink>
void allocate(const Value* contributions, std::size_t clubs, std::uint64_t slots, Sink&& sink) {
  detail::Shares(contributions, clubs, slots, detail::InOnePart()).hand_out(0, clubs, sink);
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
