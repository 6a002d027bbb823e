// Step 3 of <clove/booths.hpp>: from the cut to each club's number of slots.
//
// A club wins once in each of its bands above the cut's. In that band it wins if its key is higher
// than the cut's, and the tie rules decide if it is equal. Clubs with equal keys and the same first
// band have the same contribution, so they win or lose together: but for one such group, which the
// order of the input may have to split.
#ifndef CLOVE_DETAIL_BOOTHS_SHARES_HPP
#define CLOVE_DETAIL_BOOTHS_SHARES_HPP

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "booths_cut.hpp"

namespace clove::booths::detail {

template <class Value>
class Shares {
 public:
  Shares(const Value* contributions, std::size_t clubs, const Cut& cut)
      : contributions_(contributions), cut_(cut), split_at_(clubs) {
    // The groups with the cut's key take turns by the tie rules. First comes the one that starts in
    // the cut's band, as it has no slot yet. Then come the others, from the largest contribution.
    std::uint64_t left = cut.rank;
    for (std::size_t turn = cut.band < 64 ? 0 : 1; left > 0; ++turn) {
      const std::size_t first = turn == 0 ? cut.band : turn - 1;
      early_winners_ |= std::uint64_t{1} << first;
      if (cut.tied[first] <= left) {
        late_winners_ = early_winners_;
        left -= cut.tied[first];
        continue;
      }
      // The slots run out within this group, so its earliest clubs win.
      split_at_ = index_after(left, static_cast<Value>(cut.key >> first));
      break;
    }
  }

  // Calls sink(std::uint64_t) for the clubs from `from` up to, but not including, `to`.
  template <class Sink>
  void hand_out(std::size_t from, std::size_t to, Sink&& sink) const {
    const std::size_t split = std::clamp(split_at_, from, to);
    hand_out(from, split, early_winners_, sink);
    hand_out(split, to, late_winners_, sink);
  }

 private:
  // The index after the nth club with this contribution. It takes at least n clubs to find n more,
  // so a count of that many, which can be vector code, never goes too far.
  [[nodiscard]] std::size_t index_after(std::size_t nth, Value contribution) const {
    const Value* at = contributions_;
    while (nth > 0) {
      const Value* const from = std::exchange(at, at + nth);
      nth -= static_cast<std::size_t>(std::count(from, at, contribution));
    }
    return static_cast<std::size_t>(at - contributions_);
  }

  // The loop has no branch and reads only copies, so that a compiler can turn it into vector code.
  template <class Sink>
  void hand_out(std::size_t from, std::size_t to, std::uint64_t tie_winners, Sink& sink) const {
    using Bits = Word<Value>;
    const Value* const contributions = contributions_;
    const auto cut_band = static_cast<Bits>(cut_.band);
    const Bits cut_key = narrowed<Value>(cut_.key);
    const Bits winners = narrowed<Value>(tie_winners);
    const std::uint64_t rounds = cut_.rounds;
    for (std::size_t club = from; club < to; ++club) {
      const Bits first = first_band(contributions[club]);
      const Bits wins_a_tie = winners >> (first - missing_bits<Value>)&1;
      const Bits wins_last = key_of(contributions[club]) > cut_key - wins_a_tie;
      // A club that starts below the cut's band wins nothing.
      sink(rounds + (std::max<Bits>(cut_band + wins_last, first) - first));
    }
  }

  const Value* contributions_;
  Cut cut_;
  // A bit for each first band whose group wins the tie, for the clubs before split_at_ and after.
  std::size_t split_at_;
  std::uint64_t early_winners_ = 0;
  std::uint64_t late_winners_ = 0;
};

}  // namespace clove::booths::detail

#endif
