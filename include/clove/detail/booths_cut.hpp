// Steps 1 and 2 of <clove/booths.hpp>: finding the last bid that wins.
//
// Bands are numbered from the top: band 0 is [2^63, 2^64), band 63 is [1, 2), and there is no last
// one. A club's *key* is its contribution shifted left until the top bit is set. Its bid in band b
// is key / 2^b, so the keys order the bids within every band. For example, 3 first bids in band 62
// and 6 in band 61, and both have the key 1100...0: from band 62 on, their bids are equal.
//
// The last winning key is found by radix selection. Each pass over the clubs counts those that are
// still candidates by the next few bits of their keys, a *digit*, and so learns that digit of the
// answer. It counts them by first band too, which gives step 1 and the tie rules all that they need
// without a pass of their own.
#ifndef CLOVE_DETAIL_BOOTHS_CUT_HPP
#define CLOVE_DETAIL_BOOTHS_CUT_HPP

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

namespace clove::booths::detail {

// Where the slots run out.
struct Cut {
  std::size_t band = 0;                  // Band 64 stands for all from 64 on, which are alike,
  std::uint64_t rounds = 0;              // and this many of those are given out whole.
  std::uint64_t key = 0;                 // The key of the last winning bid.
  std::uint64_t rank = 0;                // How many of the bids with that key win.
  std::array<std::uint32_t, 64> tied{};  // How many clubs have that key, by first band.
};

// `value` is not 0.
inline std::size_t leading_zeros(std::uint64_t value) {
#ifdef __GNUC__
  return static_cast<unsigned>(__builtin_clzll(value));
#else
  std::size_t zeros = 0;
  while ((value << zeros) >> 63 == 0) ++zeros;
  return zeros;
#endif
}

inline std::size_t bit_width(std::uint64_t value) { return 64 - leading_zeros(value); }
inline std::size_t first_band(std::uint64_t contribution) { return leading_zeros(contribution); }
inline std::uint64_t key_of(std::uint64_t contribution) {
  return contribution << leading_zeros(contribution);
}

// Visits four at a time, since the loop itself would be a good part of each pass.
template <class Value, class Visit>
void for_each(const Value* values, std::size_t count, Visit visit) {
#ifdef __GNUC__
#pragma GCC unroll 4
#endif
  for (std::size_t i = 0; i < count; ++i) visit(static_cast<std::uint64_t>(values[i]));
}

// A pass calls merge(scan(from, to)) for stretches that cover the clubs. This one takes them as one
// stretch; the clove program passes one that scans many at once, on several threads.
struct InOnePart {
  template <class Scan, class Merge>
  void operator()(std::size_t clubs, Scan scan, Merge merge) const {
    merge(scan(std::size_t{0}, clubs));
  }
};

// What one pass learns about the candidates.
struct Tally {
  static constexpr std::size_t row = 80;  // Rows of 64 would compete for a few sets of the cache.
  std::vector<std::uint32_t> clubs;       // a row for each digit, and a column for each first band
  std::uint64_t in_any = 0;               // the bits that some key has
  std::uint64_t in_all = ~std::uint64_t{0};

  std::uint32_t* by_band(std::uint64_t digit) { return &clubs[digit * row]; }
};

// The state of the selection. The candidates are the clubs whose keys have `key` in `known_bits`.
struct Selection {
  std::size_t digit_bits = 0;
  std::uint64_t known_bits = std::uint64_t{1} << 63;
  std::uint64_t key = 0;
  std::size_t shift = 0;  // of the digit that was tallied last
  Tally tally = {};

  [[nodiscard]] std::uint64_t top_digit() const { return (std::uint64_t{1} << digit_bits) - 1; }

  // Tallies the candidates by the highest digit that is not known.
  template <class Value, class Pass, class IsCandidate>
  void count(const Value* contributions, std::size_t clubs, Pass pass, IsCandidate is_candidate) {
    shift = std::max(bit_width(~known_bits), digit_bits) - digit_bits;
    const std::size_t counters = Tally::row << digit_bits;
    tally = {std::vector<std::uint32_t>(counters)};
    const auto scan = [=, at = shift, top = top_digit()](std::size_t from, std::size_t to) {
      Tally part{std::vector<std::uint32_t>(counters)};
      for_each(contributions + from, to - from, [&](std::uint64_t contribution) {
        // This is 0 or 1, and serves as a number since a branch on it would be mispredicted.
        const std::uint64_t counts = is_candidate(contribution);
        part.by_band(key_of(contribution) >> at & top)[first_band(contribution)] +=
            static_cast<std::uint32_t>(counts);
        part.in_any |= key_of(contribution) & (0 - counts);
        part.in_all &= key_of(contribution) | (counts - 1);
      });
      return part;
    };
    pass(clubs, scan, [this](const Tally& part) {
      for (std::size_t i = 0; i < part.clubs.size(); ++i) tally.clubs[i] += part.clubs[i];
      tally.in_any |= part.in_any;
      tally.in_all &= part.in_all;
    });
    // Bits on which all candidates agree are known at no cost, so ties need no further passes.
    known_bits = ~(tally.in_any ^ tally.in_all);
    key = tally.in_all;
  }

  // Learns the digit of the rank-th highest bid in `band`, and makes `rank` count among the bids
  // with that digit. Gives that digit's row of the tally.
  std::uint32_t* choose_digit(std::size_t band, std::uint64_t& rank) {
    for (std::uint64_t digit = top_digit();; --digit) {
      std::uint32_t* const clubs = tally.by_band(digit);
      const std::uint64_t bids =
          std::accumulate(clubs, clubs + std::min<std::size_t>(band + 1, 64), std::uint64_t{0});
      if (rank <= bids) {
        known_bits |= top_digit() << shift;
        key |= digit << shift;
        return clubs;
      }
      rank -= bids;
    }
  }
};

// Copies out the contributions of the candidates, of which there are `count`.
template <class Value, class Pass, class IsCandidate>
std::vector<Value> candidates(const Value* contributions, std::size_t clubs, std::size_t count,
                              Pass pass, IsCandidate is_candidate) {
  const auto scan = [=](std::size_t from, std::size_t to) {
    std::vector<Value> part(std::min(count, to - from));
    Value* end = part.data();
    for_each(contributions + from, to - from, [&](std::uint64_t contribution) {
      if (is_candidate(contribution)) *end++ = static_cast<Value>(contribution);
    });
    part.resize(static_cast<std::size_t>(end - part.data()));
    return part;
  };
  std::vector<Value> kept;
  pass(clubs, scan, [&kept](const std::vector<Value>& part) {
    kept.insert(kept.end(), part.begin(), part.end());
  });
  return kept;
}

// The arguments are within the limits of <clove/booths.hpp>.
template <class Value, class Pass = InOnePart>
Cut find_cut(const Value* contributions, std::size_t clubs, std::uint64_t slots, Pass pass = {}) {
  // A digit has 2 to 8 bits: few clubs do not repay a large tally.
  Selection selection{std::clamp<std::size_t>(bit_width(clubs), 13, 19) - 11};
  selection.count(contributions, clubs, pass, [](std::uint64_t) { return true; });

  // Step 1: go down the bands for as long as slots are left over.
  Cut cut;
  for (std::uint64_t bids = 0; cut.band < 64; ++cut.band) {
    for (std::uint64_t digit = 0; digit <= selection.top_digit(); ++digit) {
      bids += selection.tally.by_band(digit)[cut.band];
    }
    if (slots <= bids) break;
    slots -= bids;
  }
  cut.rounds = (slots - 1) / clubs;  // From band 64 on, every club bids in every band.
  cut.rank = (slots - 1) % clubs + 1;

  // Step 2: learn a digit in each pass, until the whole key is known.
  for (std::vector<Value> few;;) {
    std::copy_n(selection.choose_digit(cut.band, cut.rank), 64, cut.tied.begin());
    cut.key = selection.key;
    if (~selection.known_bits == 0) return cut;
    const auto is_candidate = [key = cut.key, known = selection.known_bits](std::uint64_t value) {
      return (key_of(value) & known) == key;
    };
    // Later passes look at a copy of the candidates, once that fits the bound on memory.
    const std::size_t left = std::accumulate(cut.tied.begin(), cut.tied.end(), std::size_t{0});
    if (left <= clubs / 16) {
      few = candidates(contributions, clubs, left, pass, is_candidate);
      contributions = few.data();
      clubs = left;
    }
    selection.count(contributions, clubs, pass, is_candidate);
  }
}

}  // namespace clove::booths::detail

#endif
