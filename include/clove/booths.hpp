// booths: clubs share slots by halving bids. Exact, and O(clubs) for any number of slots.
//
// A club with contribution u bids u, u/2, u/4 and so on, and the highest bids win a slot each.
// Among equal bids, a club with no slot yet goes first, then the larger contribution, then the
// earlier club.
//
// Cut the number line into bands at the powers of two. Halving moves a bid down one band, so a club
// bids exactly once in every band from that of its contribution on. Hence:
//  1. A count of the clubs by first band shows in which band the slots run out.
//  2. In that band, bids compare as their contributions do when shifted to one width. A selection,
//     not a sort, finds the last one that wins.
//  3. A club gets a slot for each of its bands above that cut, and one if its bid makes the cut.
#ifndef CLOVE_BOOTHS_HPP
#define CLOVE_BOOTHS_HPP

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <type_traits>
#include <vector>

#include "detail/booths_cut.hpp"
#include "detail/booths_shares.hpp"

namespace clove::booths {

inline constexpr std::uint64_t max_clubs = 100'000'000;
inline constexpr std::uint64_t max_slots = 1'000'000'000'000'000'000;
inline constexpr std::uint64_t max_contribution = 1'000'000'000'000'000'000;

// Calls sink(std::uint64_t) with each club's number of slots, in order. O(clubs) time, and memory
// for at most clubs / 8 more values. Throws std::invalid_argument, before any call of sink, unless
// clubs, slots and each contribution lie between 1 and their limits above.
template <class Value, class Sink>
void allocate(const Value* contributions, std::size_t clubs, std::uint64_t slots, Sink&& sink) {
  static_assert(std::is_integral_v<Value> && sizeof(Value) <= 8);
  if (clubs < 1 || clubs > max_clubs) throw std::invalid_argument("booths: 1 to 10^8 clubs");
  if (slots < 1 || slots > max_slots) throw std::invalid_argument("booths: 1 to 10^18 slots");
  for (std::size_t club = 0; club < clubs; ++club) {
    const auto contribution = static_cast<std::uint64_t>(contributions[club]);
    if (contribution < 1 || contribution > max_contribution) {
      throw std::invalid_argument("booths: contributions are 1 to 10^18");
    }
  }
  const detail::Cut cut = detail::find_cut(contributions, clubs, slots);  // steps 1 and 2
  detail::Shares(contributions, clubs, cut).hand_out(0, clubs, sink);     // step 3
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
