// The input of booths.
#pragma once

#include <clove/booths.hpp>

#include "numbers/token_reader.hpp"

namespace clove::builtin::booths {

struct Limits {
  std::int64_t clubs;
  std::int64_t slots;
  std::int64_t contribution;
};

inline constexpr Limits contest_limits{100'000, 1'000'000'000, 1'000'000'000};
inline constexpr Limits library_limits{clove::booths::max_clubs, clove::booths::max_slots,
                                       clove::booths::max_contribution};

template <class List>
struct Input {
  std::int64_t slots;
  List contributions;
};

template <class Reader>
auto read_input(Reader&& reader, const Limits& limits) {
  const std::int64_t clubs = reader.number({"the number of clubs", 1, limits.clubs});
  const std::int64_t slots = reader.number({"the number of slots", 1, limits.slots});
  reader.end_line();
  auto contributions = reader.list(clubs, {"contribution", 1, limits.contribution});
  reader.end_line();
  reader.end_input();
  return Input<decltype(contributions)>{slots, std::move(contributions)};
}

}  // namespace clove::builtin::booths
