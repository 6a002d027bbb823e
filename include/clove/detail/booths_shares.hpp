// Step 3 of <clove/booths.hpp>: from the cut to each club's number of slots.
//
// Clubs with the same first band differ only in whether their bid in the cut's band wins, and it
// does from some contribution upwards. So two numbers for each first band hold the whole answer,
// but for one group of equal contributions that the order of the input may have to split.
#ifndef CLOVE_DETAIL_BOOTHS_SHARES_HPP
#define CLOVE_DETAIL_BOOTHS_SHARES_HPP

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "booths_cut.hpp"

namespace clove::booths::detail {

template <class Value>
class Shares {
 public:
  Shares(const Value* contributions, std::size_t clubs, Cut cut)
      : contributions_(contributions), tie_end_(clubs) {
    least_winner_.fill(~std::uint64_t{0});  // A club that starts below the cut wins nothing.
    // The clubs with the cut's key take turns by the tie rules. First come those that start in the
    // cut's band, as they have no slot yet. Then come the others, from the largest contribution.
    for (std::size_t turn = cut.band < 64 ? 0 : 1; turn <= cut.band; ++turn) {
      const std::size_t first = turn == 0 ? cut.band : turn - 1;
      std::uint64_t winners = std::min<std::uint64_t>(cut.tied[first], cut.rank);
      cut.rank -= winners;
      sure_[first] = cut.band - first + cut.rounds;
      least_winner_[first] = (cut.key >> first) + (winners == 0);
      if (winners == 0 || winners == cut.tied[first]) continue;
      // The slots run out among equal contributions, so the earliest of them win.
      tie_band_ = first;
      for (tie_end_ = 0; winners > 0; ++tie_end_) {
        winners -= static_cast<std::uint64_t>(contributions[tie_end_]) == least_winner_[first];
      }
    }
  }

  // Calls sink(std::uint64_t) for the clubs from `from` up to, but not including, `to`.
  template <class Sink>
  void hand_out(std::size_t from, std::size_t to, Sink&& sink) const {
    const ByBand sure = sure_;  // These are copies, so the compiler knows that sink leaves them be.
    ByBand least_winner = least_winner_;
    for (const std::size_t end : {std::clamp(tie_end_, from, to), to}) {
      for_each(contributions_ + from, end - from, [&](std::uint64_t contribution) {
        const std::size_t first = first_band(contribution);
        sink(sure[first] + (contribution >= least_winner[first]));
      });
      from = end;
      ++least_winner[tie_band_];
    }
  }

 private:
  using ByBand = std::array<std::uint64_t, 64>;  // by a club's first band

  const Value* contributions_;
  ByBand sure_{};          // the slots won above the cut's band
  ByBand least_winner_{};  // the least contribution that wins one in it
  // From club tie_end_ on, those that start in tie_band_ need a contribution larger by 1 to win.
  std::size_t tie_end_;
  std::size_t tie_band_ = 0;
};

}  // namespace clove::booths::detail

#endif
