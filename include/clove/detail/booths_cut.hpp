// Steps 1 and 2 of <clove/booths.hpp>: finding the last bid that wins.
//
// Its key (see booths_keys.hpp) is found by radix selection. Each pass over the clubs counts those
// that are still candidates by the next few bits of their keys, a *digit*, and so learns that digit
// of the answer. It counts them by first band too, which gives step 1 and the tie rules all that
// they need without a pass of their own.
//
// The inner loops have no branches, so that a compiler can turn them into vector code.
#ifndef CLOVE_DETAIL_BOOTHS_CUT_HPP
#define CLOVE_DETAIL_BOOTHS_CUT_HPP

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <numeric>
#include <vector>

#include "booths_keys.hpp"

namespace clove::booths::detail {

// Where the slots run out.
struct Cut {
  std::size_t band = 0;                  // Band 64 stands for all from 64 on, which are alike,
  std::uint64_t rounds = 0;              // and this many of those are given out whole.
  std::uint64_t key = 0;                 // The key of the last winning bid.
  std::uint64_t rank = 0;                // How many of the bids with that key win.
  std::array<std::uint32_t, 64> tied{};  // How many clubs have that key, by first band.
};

// A pass calls merge(scan(from, to)) for stretches that cover the clubs. This one takes them as one
// stretch; the clove program passes one that scans many at once, on several threads.
struct InOnePart {
  template <class Scan, class Merge>
  void operator()(std::size_t clubs, Scan scan, Merge merge) const {
    merge(scan(std::size_t{0}, clubs));
  }
};

// What is known of the last winning key. The clubs whose keys agree with it are the candidates.
struct Known {
  std::uint64_t mask = 0;
  std::uint64_t bits = 0;

  // Gives 0 or 1.
  template <class Value>
  [[nodiscard]] Word<Value> fits(Value contribution) const {
    return (key_of(contribution) & narrowed<Value>(mask)) == narrowed<Value>(bits);
  }
};

// The bits of a key that one pass looks at.
struct Digit {
  std::size_t width = 0;
  std::size_t shift = 0;

  [[nodiscard]] std::uint32_t top() const { return (std::uint32_t{1} << width) - 1; }
};

// What one pass learns about the candidates.
struct Tally {
  // Rows of 64 would compete for a few sets of the cache. The columns past those take the clubs
  // that are no candidates.
  static constexpr std::uint32_t row = 80;
  std::vector<std::uint32_t> clubs;  // a row for each digit, and a column for each first band
  std::uint64_t in_any = 0;          // the bits that some key has
  std::uint64_t in_all = ~std::uint64_t{0};

  [[nodiscard]] const std::uint32_t* by_band(std::size_t digit) const {
    return &clubs[digit * row];
  }

  void add(const Tally& other) {
    for (std::size_t i = 0; i < clubs.size(); ++i) clubs[i] += other.clubs[i];
    in_any |= other.in_any;
    in_all &= other.in_all;
  }
};

// Finds the counters of a batch in one loop, which can be vector code, and raises them in another.
template <class Value>
Tally tally_of(const Value* contributions, std::size_t clubs, Known known, Digit digit) {
  Tally tally{std::vector<std::uint32_t>(Tally::row << digit.width)};
  const auto shift = static_cast<Word<Value>>(digit.shift - missing_bits<Value>);
  Word<Value> in_any = 0;
  Word<Value> in_all = ~in_any;
  std::array<std::uint16_t, 256> counters{};
  for (std::size_t from = 0; from < clubs; from += counters.size()) {
    const std::size_t count = std::min(counters.size(), clubs - from);
    for (std::size_t i = 0; i < count; ++i) {
      const Value contribution = contributions[from + i];
      const Word<Value> key = key_of(contribution);
      const Word<Value> if_candidate = 0 - known.fits(contribution);  // all ones, or 0
      const Word<Value> column = (first_band(contribution) & if_candidate) | (64 & ~if_candidate);
      counters[i] = static_cast<std::uint16_t>((key >> shift & digit.top()) * Tally::row + column);
      in_any |= key & if_candidate;
      in_all &= key | ~if_candidate;
    }
#ifdef __GNUC__
#pragma GCC unroll 8  // or the loop itself is a good part of the work
#endif
    for (std::size_t i = 0; i < count; ++i) ++tally.clubs[counters[i]];
  }
  tally.in_any = std::uint64_t{in_any} << missing_bits<Value>;
  tally.in_all = std::uint64_t{in_all} << missing_bits<Value>;
  return tally;
}

// Copies out the candidates, in any order. They are few, so one loop marks those of a batch, a bit
// for each, and another visits only the marks.
template <class Value>
std::vector<Value> candidates_among(const Value* contributions, std::size_t clubs, Known known) {
  constexpr std::uint32_t batch = 32;
  std::vector<Value> kept;
  for (; clubs >= batch; clubs -= batch, contributions += batch) {
    Word<Value> marks = 0;
    for (Word<Value> i = 0; i < batch; ++i) marks |= known.fits(contributions[i]) << i;
    while (marks != 0) {
      const std::size_t i = bit_width(marks) - 1;
      kept.push_back(contributions[i]);
      marks ^= Word<Value>{1} << i;
    }
  }
  std::copy_if(contributions, contributions + clubs, std::back_inserter(kept),
               [known](Value it) { return known.fits(it) != 0; });
  return kept;
}

// The state of the selection.
template <class Value, class Pass>
class Selection {
 public:
  // A digit has 2 to 8 bits: few clubs do not repay a large tally.
  Selection(const Value* contributions, std::size_t clubs, Pass pass)
      : contributions_(contributions),
        clubs_(clubs),
        pass_(pass),
        digit_{std::clamp<std::size_t>(bit_width(clubs), 13, 19) - 11} {
    count();
  }

  // How many clubs first bid in `band`. Only the first tally has them all.
  [[nodiscard]] std::uint64_t newcomers(std::size_t band) const {
    std::uint64_t clubs = 0;
    for (std::size_t digit = 0; digit <= digit_.top(); ++digit)
      clubs += tally_.by_band(digit)[band];
    return clubs;
  }

  // Finds the key of the cut.rank-th highest bid in cut.band, and makes the rank count within it.
  void settle(Cut& cut) {
    for (choose_digit(cut); ~known_.mask != 0; choose_digit(cut)) {
      // Later passes look at a copy of the candidates, once that fits the bound on memory.
      if (std::accumulate(cut.tied.begin(), cut.tied.end(), std::size_t{0}) <= clubs_ / 32)
        narrow();
      count();
    }
    cut.key = known_.bits;
  }

 private:
  // Tallies the candidates by the highest digit that is not known.
  void count() {
    digit_.shift =
        std::max(bit_width(~known_.mask), missing_bits<Value> + digit_.width) - digit_.width;
    tally_ = {std::vector<std::uint32_t>(Tally::row << digit_.width)};
    const auto scan = [this](std::size_t from, std::size_t to) {
      return tally_of(contributions_ + from, to - from, known_, digit_);
    };
    pass_(clubs_, scan, [this](const Tally& part) { tally_.add(part); });
    // Bits on which all candidates agree are known at no cost, so ties need no further passes.
    known_ = {~(tally_.in_any ^ tally_.in_all), tally_.in_all};
  }

  // Goes down the digits until their bids in the cut's band reach its rank.
  void choose_digit(Cut& cut) {
    for (std::uint64_t digit = digit_.top();; --digit) {
      const std::uint32_t* const clubs = tally_.by_band(digit);
      const std::uint64_t bids =
          std::accumulate(clubs, clubs + std::min<std::size_t>(cut.band + 1, 64), std::uint64_t{0});
      if (cut.rank <= bids) {
        known_.mask |= std::uint64_t{digit_.top()} << digit_.shift;
        known_.bits |= digit << digit_.shift;
        std::copy_n(clubs, cut.tied.size(), cut.tied.begin());
        return;
      }
      cut.rank -= bids;
    }
  }

  void narrow() {
    std::vector<Value> kept;
    const auto scan = [this](std::size_t from, std::size_t to) {
      return candidates_among(contributions_ + from, to - from, known_);
    };
    pass_(clubs_, scan, [&kept](const std::vector<Value>& part) {
      kept.insert(kept.end(), part.begin(), part.end());
    });
    copy_.swap(kept);
    contributions_ = copy_.data();
    clubs_ = copy_.size();
  }

  const Value* contributions_;
  std::size_t clubs_;
  Pass pass_;
  Digit digit_;
  Known known_{std::uint64_t{1} << 63, std::uint64_t{1} << 63};  // Every key starts with a 1.
  Tally tally_;
  std::vector<Value> copy_;
};

// The arguments are within the limits of <clove/booths.hpp>.
template <class Value, class Pass = InOnePart>
Cut find_cut(const Value* contributions, std::size_t clubs, std::uint64_t slots, Pass pass = {}) {
  Selection selection(contributions, clubs, pass);
  Cut cut;
  for (std::uint64_t bids = 0; cut.band < 64; ++cut.band) {  // step 1
    bids += selection.newcomers(cut.band);
    if (slots <= bids) break;
    slots -= bids;
  }
  cut.rounds = (slots - 1) / clubs;  // From band 64 on, every club bids in every band.
  cut.rank = (slots - 1) % clubs + 1;
  selection.settle(cut);  // step 2
  return cut;
}

}  // namespace clove::booths::detail

#endif
